import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  choose,
  needsNamespaces,
  openPage,
  openWindow,
  screens,
  sealedHost,
  serveFolder,
  site,
} from "./support/index.js";

/** The middle of a cell, in logical pixels. */
function middle({ grid: [left, top, side] }, [column, row]) {
  return [left + (column + 0.5) * side, top + (row + 0.5) * side];
}

const atRestAfter = (game, moves) =>
  game.until((state) => state.screen === "ornaments" && state.moves === moves && state.at_rest);

async function clickBoth(game, cells) {
  const before = game.state;
  for (const cell of cells) await game.click(...middle(before, cell));
  return atRestAfter(game, before.moves + 1);
}

/** Two neighbours in the top rows whose swap makes no line. */
function miss({ matches }) {
  const swaps = [0, 1, 2, 3, 4, 5].flatMap((column) =>
    [0, 1].map((row) => [
      [column, row],
      [column + 1, row],
    ]),
  );
  return swaps.find((swap) => !matches.some((match) => String(match) === String(swap)));
}

describe("Ornaments", { concurrency: true, skip: needsNamespaces }, () => {
  test("a window plays by mouse and keys, resumes after a kill, and replays each event", async (t) => {
    const host = sealedHost(t);
    const env = { CAIRNFALL_HOME: host.folder() };
    const killed = await openWindow(host, [], { env });
    await choose(killed, "Ornaments");
    await choose(killed, /^Small/);
    await atRestAfter(killed, 0);
    const left = await clickBoth(killed, killed.state.matches[0]);
    assert.ok(left.score >= 30 && left.lives === 3);
    killed.program.signal("SIGKILL");

    const game = await openWindow(host, [], { env });
    await choose(game, "Ornaments");
    await choose(game, /^Continue/);
    const resumed = await atRestAfter(game, 1);
    assert.deepEqual([resumed.tiles, resumed.score], [left.tiles, left.score]);

    const [[column, row], [otherColumn]] = resumed.matches[0];
    const toCorner = [...Array(3).fill("Left"), ...Array(3).fill("Up")];
    const toTile = [...Array(column).fill("Right"), ...Array(row).fill("Down")];
    await game.press(...toCorner, ...toTile, "space", otherColumn > column ? "Right" : "Down");
    const second = await atRestAfter(game, 2);
    assert.ok(second.score > resumed.score && second.lives === 3);

    while (game.state.lives > 0) await clickBoth(game, miss(game.state));
    const { score } = game.state;
    await choose(game, "Watch");
    await game.until((state) => state.caption === "The first board." && state.score === 0);
    await game.press("Right");
    await game.until((state) => state.caption === "Two neighbours change places.");
    await game.press("Right");
    const matched = await game.until((state) => state.score > 0 && state.caption.includes("+"));
    assert.ok(matched.caption.endsWith(`: +${matched.score}.`), matched.caption);
    await game.press("Left");
    await game.until((state) => state.score === 0 && state.moves === 1);
    await choose(game, "Play");
    const end = await game.until((state) => state.caption.includes("game is over"));
    assert.equal(end.score, score);
  });

  test("a phone plays by drag and by taps, and resumes after a reload", async (t) => {
    const host = sealedHost(t);
    const { url } = await serveFolder(host, site);
    const game = await openPage(host, url, screens.smallPhone);
    const tap = (x, y) => game.tap(x, y);
    await choose(game, "Ornaments", "tap");
    await choose(game, /^Medium/, "tap");
    const first = await atRestAfter(game, 0);
    for (const cell of first.matches[0]) await game.touch(1, ...middle(first, cell));
    await game.lift(1);
    const dragged = await atRestAfter(game, 1);
    for (const cell of dragged.matches[0]) await tap(...middle(dragged, cell));
    const tapped = await atRestAfter(game, 2);
    assert.ok(tapped.score > dragged.score && dragged.score > 0 && tapped.lives === 3);

    await game.visit(url);
    await choose(game, "Ornaments", "tap");
    await choose(game, /^Continue/, "tap");
    assert.equal((await atRestAfter(game, 2)).tiles, tapped.tiles);
  });
});
