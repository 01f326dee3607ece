export * from '#engine/client';
