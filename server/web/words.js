// All that the page says, in English and Korean. The fixed English text is in index.html.

/** @typedef {import("./api.js").Schemas["Event"]} ThrowEvent */

/** @param {number} count @param {string} noun */
const many = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const ENGLISH = {
  start: "The cave at the start",
  /** @param {ThrowEvent} event */
  event({ throw: number, from, height, hit, falls }) {
    const fell = falls.map(
      ({ size, distance }) => `${many(size, "cell")} fell ${many(distance, "row")}`,
    );
    const outcome = hit ? fell.join(", and ") || "a cell broke, nothing fell" : "missed";
    return `Throw ${number}, from the ${from} at height ${height}: ${outcome}`;
  },
  settled: (/** @type {number} */ count) =>
    `Before the throws: ${many(count, "floating cluster")} fell`,
  /** @type {(judge: string, legal: boolean) => string} */
  legality: (judge, legal) => (legal ? `✓ Legal on ${judge}` : `✕ Not legal on ${judge}`),
  rules: {
    size: "Rows, columns and throws must each number 1 to 100.",
    floating_start: "A cluster floats at the start.",
    side_order: "The sides must go left, right, left, and so on.",
    two_clusters: "Two clusters fall after one throw.",
    hook_landing:
      "A cluster is caught while every column's lowest cell is in the air. Only 18500 allows that.",
  },
  showThrow: (/** @type {number} */ number) => `Show throw ${number}`,
  play: "Play",
  pause: "Pause",
  throwHint:
    "Click or tap a row on the side you throw from. Keys: ↑ ↓ aim, → throws from the left, ← from the right.",
  drawHint: "Drag over the starting cave. Keys: arrows move, Space draws or erases.",
  aim: (/** @type {number} */ height) => `Height ${height}`,
  /** @type {(height: number, col: number, mineral: boolean) => string} */
  cell: (height, col, mineral) =>
    `Height ${height}, column ${col}: ${mineral ? "mineral" : "empty"}`,
  waiting: "Waiting for the server…",
  unreachable: "The server did not answer. Your cave is still here.",
  /** @type {(rows: number, cols: number, throws: number) => string} */
  loaded: (rows, cols, throws) => `Loaded a ${rows} × ${cols} cave with ${many(throws, "throw")}.`,
  changedMeanwhile: "You changed the cave meanwhile, so it was kept. Load again to replace it.",
  fileTooLarge: "That file is over 64 MiB, too large for a puzzle.",
  badLink: "This link is cut short, damaged, or from a newer version of Mineral.",
  linkTooLong: "This cave is too large for a link. Copy it as JSON.",
  sidesOutOfOrder:
    "Judge text cannot say which side a stick comes from, and these do not alternate from the left. Copy JSON instead.",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it from the box.",
  noAnswerYet: "The server has not solved this puzzle yet.",
  same: "✓ The same as the right answer.",
  /** @type {(count: number, row: number, col: number) => string} */
  differ: (count, row, col) =>
    `Wrong in ${many(count, "cell")}, first at row ${row}, column ${col} (from 0 at the top left). ` +
    "On the cave, ⊕ is a mineral that only you have, and ⊖ one that you lack.",
  /** @type {(row: number, found: string) => string} */
  strayOutput: (row, found) =>
    `Line ${row} of your output has “${found}”. It should hold only x and dots.`,
  /** @type {(row: number, found: number, cols: number) => string} */
  outputCols: (row, found, cols) =>
    `Line ${row} of your output has ${many(found, "cell")}, but the cave is ${cols} wide.`,
  /** @type {(found: number, rows: number) => string} */
  outputRows: (found, rows) => `Your output has ${many(found, "row")}, but the cave has ${rows}.`,
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  start: "처음 동굴",
  event({ throw: number, from, height, hit, falls }) {
    const fell = falls.map(({ size, distance }) => `미네랄 ${size}개가 ${distance}칸`);
    const outcome = !hit
      ? "빗나감"
      : fell.length
        ? `${fell.join(", ")} 떨어짐`
        : "미네랄 파괴, 떨어진 것 없음";
    return `${number}번째 막대, ${from === "left" ? "왼쪽" : "오른쪽"}에서 높이 ${height}: ${outcome}`;
  },
  settled: (count) => `던지기 전: 떠 있던 클러스터 ${count}개가 떨어짐`,
  legality: (judge, legal) => (legal ? `✓ ${judge}번 조건 만족` : `✕ ${judge}번 조건 위반`),
  rules: {
    size: "행, 열, 막대의 수는 각각 1 이상 100 이하여야 합니다.",
    floating_start: "처음부터 떠 있는 클러스터가 있습니다.",
    side_order: "왼쪽부터 시작해 번갈아 던져야 합니다.",
    two_clusters: "막대 하나에 클러스터 두 개가 떨어집니다.",
    hook_landing:
      "각 열의 맨 아래 칸이 모두 떠 있는 채로 클러스터가 걸립니다. 18500번에서만 나오는 입력입니다.",
  },
  showThrow: (number) => `${number}번째 막대 보기`,
  play: "재생",
  pause: "일시 정지",
  throwHint:
    "던질 쪽에서 원하는 행을 누르세요. 키보드: ↑ ↓ 조준, → 왼쪽에서 던지기, ← 오른쪽에서 던지기.",
  drawHint: "처음 동굴 위를 드래그하세요. 키보드: 방향키로 이동, 스페이스로 그리거나 지우기.",
  aim: (height) => `높이 ${height}`,
  cell: (height, col, mineral) => `높이 ${height}, ${col}열: ${mineral ? "미네랄" : "빈칸"}`,
  waiting: "서버의 응답을 기다리는 중…",
  unreachable: "서버가 응답하지 않습니다. 동굴은 그대로 남아 있습니다.",
  loaded: (rows, cols, throws) => `${rows} × ${cols} 동굴과 막대 ${throws}개를 불러왔습니다.`,
  changedMeanwhile: "그사이 동굴을 고쳐서 그대로 두었습니다. 바꾸려면 다시 불러오세요.",
  fileTooLarge: "64 MiB가 넘는 파일은 불러올 수 없습니다.",
  badLink: "링크가 잘렸거나 손상되었거나, 더 새로운 버전에서 만든 것입니다.",
  linkTooLong: "동굴이 너무 커서 링크로 만들 수 없습니다. JSON으로 복사하세요.",
  sidesOutOfOrder:
    "왼쪽부터 번갈아 던지지 않은 게임은 백준 입력 형식으로 쓸 수 없습니다. JSON으로 복사하세요.",
  copied: "복사했습니다.",
  copyByHand: "내용을 선택해 두었습니다. 상자에서 직접 복사하세요.",
  noAnswerYet: "서버가 아직 이 퍼즐을 풀지 않았습니다.",
  same: "✓ 정답과 같습니다.",
  differ: (count, row, col) =>
    `${count}칸이 다릅니다. 처음 다른 곳은 ${row}행 ${col}열입니다(왼쪽 위에서 0부터). ` +
    "동굴의 ⊕는 내 출력에만 있는 미네랄, ⊖는 내 출력에 빠진 미네랄입니다.",
  strayOutput: (row, found) =>
    `출력의 ${row}번째 줄에 “${found}” 문자가 있습니다. x와 점만 있어야 합니다.`,
  outputCols: (row, found, cols) =>
    `출력의 ${row}번째 줄은 ${found}칸인데, 동굴의 너비는 ${cols}칸입니다.`,
  outputRows: (found, rows) => `출력은 ${found}줄인데, 동굴은 ${rows}줄입니다.`,
};

/** By the English that each replaces. @type {Record<string, string | undefined>} */
const KOREAN_PAGE = {
  "Mineral: sticks, caves and falling clusters": "미네랄: 막대, 동굴, 떨어지는 클러스터",
  "Throw a stick, break a cell, and see what falls. Baekjoon 2933 and 18500.":
    "막대를 던져 미네랄을 부수고, 무엇이 떨어지는지 확인하세요. 백준 2933번과 18500번.",
  Game: "게임",
  Example: "예제",
  "Your own": "직접 만든 동굴",
  Cavern: "큰 동굴",
  "A hook": "갈고리",
  "Two clusters": "클러스터 두 개",
  "Hanging piece": "매달린 조각",
  "New puzzle": "새 퍼즐",
  Undo: "되돌리기",
  Tool: "도구",
  Throw: "던지기",
  Draw: "그리기",
  Erase: "지우기",
  Cave: "동굴",
  "Zoom in": "확대",
  "Zoom out": "축소",
  "Try again": "다시 시도",
  "Some cells float.": "떠 있는 미네랄이 있습니다.",
  "Let them settle": "떨어뜨리기",
  "To the start": "처음으로",
  "Step back": "이전 단계",
  "Step forward": "다음 단계",
  "To the end": "끝으로",
  Position: "재생 위치",
  Speed: "속도",
  "From the left": "왼쪽에서",
  "From the right": "오른쪽에서",
  Height: "높이",
  Rows: "행",
  Columns: "열",
  Resize: "크기 바꾸기",
  Clear: "모두 지우기",
  "On the judges": "백준 입력 조건",
  "What happens": "진행 과정",
  "Load a puzzle": "퍼즐 불러오기",
  "Paste judge text or JSON, or drop a file anywhere.":
    "백준 입력이나 JSON을 붙여 넣거나, 파일을 끌어다 놓으세요.",
  Load: "불러오기",
  "Choose a file": "파일 선택",
  "Check your program": "내 프로그램 확인",
  "Paste what it prints for this puzzle.": "이 퍼즐에 대한 프로그램의 출력을 붙여 넣으세요.",
  Compare: "비교",
  "Copy this puzzle": "퍼즐 복사",
  "For your program, your terminal, or a friend.":
    "내 프로그램, 터미널, 친구에게 보낼 수 있습니다.",
  "Judge text": "백준 입력",
  Link: "링크",
};

const preferred = navigator.languages.find((language) => /^(en|ko)\b/i.test(language));
const korean = /^ko/i.test(preferred ?? "");

export const words = korean ? KOREAN : ENGLISH;

export function translatePage() {
  if (!korean) return;
  document.documentElement.lang = "ko";
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    node.nodeValue = KOREAN_PAGE[node.nodeValue?.trim() ?? ""] ?? node.nodeValue;
  }
  for (const element of document.querySelectorAll("[aria-label]")) {
    element.ariaLabel = KOREAN_PAGE[element.ariaLabel ?? ""] ?? element.ariaLabel;
  }
}
