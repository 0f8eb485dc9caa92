// Solutions to paste into the page.

export const RIGHT = `const [R, C, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const cave = rest.slice(0, R).map((row) => [...row]);

rest.slice(+R + 1).forEach((height, turn) => {
  const row = cave[R - height];
  const hit = turn % 2 ? row.lastIndexOf("x") : row.indexOf("x");
  if (hit < 0) return;
  row[hit] = ".";

  const rests = cave.map((line) => line.map(() => false));
  const todo = cave[R - 1].map((_, c) => [R - 1, c]);
  while (todo.length) {
    const [r, c] = todo.pop();
    if (cave[r]?.[c] !== "x" || rests[r][c]) continue;
    rests[r][c] = true;
    todo.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
  }
  const loose = [];
  for (let r = 0; r < R; r++)
    for (let c = 0; c < C; c++) if (cave[r][c] === "x" && !rests[r][c]) loose.push([r, c]);
  if (!loose.length) return;

  let drop = 0;
  while (loose.every(([r, c]) => rests[r + drop + 1]?.[c] === false)) drop++;
  for (const [r, c] of loose) cave[r][c] = ".";
  for (const [r, c] of loose) cave[r + drop][c] = "x";
});
console.log(cave.map((row) => row.join("")).join("\\n"));
`;

/** Its clusters fall one row at most. */
export const SHORT_FALLS = RIGHT.replace("while (loose.every", "if (loose.every");
