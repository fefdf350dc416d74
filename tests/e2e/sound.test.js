import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { soundCard, startGame } from "./sound/sink.js";
import { needsNamespaces, openPage, sealedHost, serveFolder, site } from "./support/index.js";

/** Runs in the page: meters all that reaches the speakers, and notes when each piece of music is to play. */
function eavesdrop() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  window.pieces = [];
  AudioNode.prototype.connect = function (target) {
    if (this instanceof GainNode && target instanceof AudioDestinationNode) {
      window.meter ??= new AnalyserNode(this.context, { fftSize: 16384 });
      connect.call(this, window.meter);
    }
    return connect.call(this, target);
  };
  AudioBufferSourceNode.prototype.start = function (when) {
    if (when > 0) window.pieces.push({ first: when * this.context.sampleRate, length: this.buffer.length });
    start.call(this, when);
  };
  window.isAudible = () => {
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.001);
  };
}

describe("sound", { concurrency: true, skip: needsNamespaces }, () => {
  test("a window runs with no sound card, finds one later, and obeys pause and mute", async (t) => {
    const host = sealedHost(t);
    const card = soundCard(host);
    const game = await startGame(host, card, 80);
    assert.deepEqual(
      game.program.errorLines.filter((line) => /alsa|pulse|panic/i.test(line)),
      [],
    );

    await card.start();
    await card.sounds();
    await game.press("Escape");
    await card.fallsSilent();
    const { ticks } = game.state;
    await game.press("Escape");
    await game.until((state) => state.ticks > ticks + 60);
    await card.sounds();
    const [x, y, width, height] = game.state.buttons.Mute;
    await game.click(x + width / 2, y + height / 2);
    await card.fallsSilent();
    assert.ok(game.state.muted && !game.state.paused);
  });

  test("a page plays gapless music and effects, and comes back after an interruption", async (t) => {
    const host = sealedHost(t);
    const { url } = await serveFolder(host, site);
    const game = await openPage(host, undefined, { viewport: { width: 320, height: 320 } });
    await game.page.addInitScript(eavesdrop);
    await game.visit(`${url}?play=zen`);
    const until = (check) => game.page.waitForFunction(check, undefined, { polling: 50 });
    await game.until((state) => state.buttons.Start);
    await game.press("Enter");
    await until(() => window.pieces.length > 30 && window.isAudible());

    // A stalled frame may leave a gap, but no piece starts inside another or between two samples.
    const pieces = await game.page.evaluate(() => window.pieces);
    const gaps = pieces
      .slice(1)
      .map(({ first }, index) => first - pieces[index].first - pieces[index].length);
    assert.ok(
      gaps.every((gap) => gap > -0.001 && Math.abs(gap - Math.round(gap)) < 0.001),
      String(gaps),
    );
    assert.ok(
      gaps.some((gap) => Math.abs(gap) < 0.001),
      String(gaps),
    );

    await game.page.evaluate(() => window.meter.context.suspend());
    await game.press("Escape");
    await until(() => window.meter.context.state === "running" && !window.isAudible());
    const piecesWhenPaused = await game.page.evaluate(() => window.pieces.length);
    const heard = until(() => window.isAudible());
    await game.press("ArrowDown");
    await heard;
    assert.equal(await game.page.evaluate(() => window.pieces.length), piecesWhenPaused);
  });
});
