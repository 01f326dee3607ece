export * from '#engine/worker';
