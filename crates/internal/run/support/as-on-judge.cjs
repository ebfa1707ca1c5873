// Node loads this before the program. Many programs read standard input only if they are on Linux,
// or by the name /dev/stdin, which Windows lacks. Here they see what they would see on the judge.
const fs = require("node:fs");
const os = require("node:os");

// Node's own modules must still learn the real system, or they would misread its paths.
const realPlatform = process.platform;
Object.defineProperty(process, "platform", {
  configurable: true,
  get() {
    const caller = String(new Error().stack).split("\n")[2] ?? "";
    const isNode = /[ (]node:/.test(caller) && !/node:os|node:internal\/bootstrap/.test(caller);
    return isNode ? realPlatform : "linux";
  },
});
Object.defineProperty(os, "EOL", { value: "\n" });
os.type = () => "Linux";

// Every function that opens a file can open a copy of the input, but not all take the number 0.
const { fstatSync, readSync, writeFileSync } = fs;
const folder = process.cwd();
let copy;
function redirected(path) {
  // Some judges run a program in the top folder, so ./dev/stdin works there too.
  if (!/^(\.?[/\\])?dev[/\\]stdin$/.test(String(path))) return path;
  if (!copy) {
    copy = require("node:path").join(folder, `stdin-${process.pid}`);
    // Standard input is a file. Reading it from a given position leaves it unread for the program.
    const input = Buffer.alloc(fstatSync(0).size);
    readSync(0, input, 0, input.length, 0);
    writeFileSync(copy, input);
  }
  return copy;
}
for (const name of ["readFile", "readFileSync", "open", "openSync", "existsSync"]) {
  fs[name] = new Proxy(fs[name], {
    apply: (call, self, [path, ...rest]) => call.call(self, redirected(path), ...rest),
  });
}
const { readFile } = fs.promises;
fs.promises.readFile = (path, ...rest) => readFile(redirected(path), ...rest);
