// Takes the place of the package in which yazl sums a file's bytes in JavaScript, at a tenth of Node's own speed.
exports.unsigned = process.getBuiltinModule('node:zlib').crc32;
