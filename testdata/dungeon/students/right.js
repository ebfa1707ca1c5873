const words = require("node:fs").readFileSync(0, "utf8").split(/\s+/).values();
const next = () => words.next().value;

for (;;) {
  const [levels, rows, cols] = [next(), next(), next()].map(Number);
  if (!levels) break;
  const cells = Array.from({ length: levels * rows }, next).join("");
  const minutes = new Map([[cells.indexOf("S"), 0]]);
  // A Map is walked in the order that it was filled, so it is the queue too.
  for (const [at, time] of minutes) {
    const axes = [
      [1, cols],
      [cols, rows],
      [cols * rows, levels],
    ];
    for (const [stride, side] of axes) {
      for (const step of [-1, 1]) {
        const place = (Math.floor(at / stride) % side) + step;
        const to = at + step * stride;
        if (place >= 0 && place < side && cells[to] !== "#" && !minutes.has(to)) {
          minutes.set(to, time + 1);
        }
      }
    }
  }
  const answer = minutes.get(cells.indexOf("E"));
  console.log(answer === undefined ? "Trapped!" : `Escaped in ${answer} minute(s).`);
}
