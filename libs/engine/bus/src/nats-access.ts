/** Where NATS is, and how to get in. Certificates and keys are PEM text. */
export interface NatsAccess {
  /** Separated by commas. The scheme `tls://` makes TLS a must. */
  url: string;
  user?: string | undefined;
  password?: string | undefined;
  token?: string | undefined;
  /** The text of a `.creds` file: a user's JWT and seed. */
  creds?: string | undefined;
  ca?: string | undefined;
  cert?: string | undefined;
  key?: string | undefined;
}
