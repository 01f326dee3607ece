const SECRET_NAME = new RegExp(
  [
    String.raw`^\.env(?!.*\.(?:example|sample|template)$)|\.env$`,
    String.raw`^\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|ssh|aws|gnupg|kube|docker)$`,
    String.raw`^id_(?:rsa|dsa|ecdsa|ed25519)`,
    String.raw`\.(?:pem|key|p12|pfx|jks|keystore|kdbx|ppk|tfvars|tfstate(?:\.backup)?)$`,
    // Data files only: secrets.ts is code about secrets.
    String.raw`(?:^|[._-])(?:secrets?|credentials?|passwords?|service[_-]?account|kubeconfig)(?:[._-].*)?\.(?:json|ya?ml|toml|ini|txt|csv|xml|conf|properties)$`,
    String.raw`^\.?(?:secrets|credentials|kubeconfig)$`,
  ].join('|'),
  'i',
);

const SECRET_TEXT = [
  /-----BEGIN [A-Z ]*PRIVATE KEY/,
  /\b(?:A[KS]IA[0-9A-Z]{16}|gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}|AIza[\w-]{30,}|sk-[\w-]{20,}|[sr]k_live_\w{16,}|(?:npm|hf|r8)_[A-Za-z0-9]{30,})/,
  /\beyJ[\w-]{10,400}\.eyJ[\w-]{10,}/,
  // A password in an address, unless it is a variable.
  /:\/\/[^\s:/@]{0,100}:[^\s/@${<]{4,200}@/,
  // A quoted literal given to a telling name, or a bare one that has a digit.
  /(?:password|passwd|secret|token|api[_-]?key|(?:access|private|secret)[_-]?key)["']?\s*[:=]\s*(?:["'][^\s"'${<]{8,200}["']|(?=[^\s]{0,200}\d)[\w+/=!@#%-]{8,200}\s*$)/im,
];

export const hasSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** Errs towards yes: leaving a file's text out costs a plan far less than a leak costs its owner. */
export const holdsSecret = (text: string): boolean => SECRET_TEXT.some((pattern) => pattern.test(text));
