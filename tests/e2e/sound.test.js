import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { soundCard, startGame } from "./sound/sink.js";
import {
  eventually,
  findControl,
  needsNamespaces,
  openPage,
  root,
  sealedHost,
  serveFolder,
  site,
} from "./support/index.js";

/** Runs in the page: meters all that reaches the speakers, and notes when each piece of music is to play. */
function eavesdrop() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  window.pieces = [];
  AudioNode.prototype.connect = function (target) {
    if (this instanceof GainNode && target instanceof AudioDestinationNode) {
      window.meter ??= new AnalyserNode(this.context, { fftSize: 32768 });
      connect.call(this, window.meter);
    }
    return connect.call(this, target);
  };
  AudioBufferSourceNode.prototype.start = function (when) {
    const { currentTime, sampleRate } = this.context;
    if (when > 0) window.pieces.push({ when, end: when + this.buffer.duration, currentTime, sampleRate });
    start.call(this, when);
  };
  window.isAudible = () => {
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.001);
  };
}

/** Runs in a blank page: queues a sine in uneven pieces, and returns how far the output strays from it. */
async function queueSine({ source, rate }) {
  const length = 30_000;
  window.audio_context = new OfflineAudioContext(2, rate, rate);
  const { Output } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const output = new Output();
  output.setGain(1);
  const sine = Float32Array.from({ length: 2 * length }, (_, index) => Math.cos(Math.floor(index / 2) / 20));
  for (let start = 0; start < sine.length; start += 2 * 1111)
    output.queue(sine.subarray(start, start + 2 * 1111));
  const stretch = rate / output.musicRate();
  const first = Math.round(output.secondsQueued() * rate) - length * stretch;
  const heard = (await window.audio_context.startRendering()).getChannelData(0);
  const wanted = (frame) => Math.cos(((frame - first + 1) / stretch - 1) / 20);
  const isInTheMiddle = (frame) => frame >= first + 500 * stretch && frame < first + (length - 500) * stretch;
  const most = (measure) =>
    heard.reduce((most, ...sample) => Math.max(most, Math.abs(measure(...sample))), 0);
  return {
    musicRate: output.musicRate(),
    error: most((sample, frame) => (isInTheMiddle(frame) ? sample - wanted(frame) : 0)),
    step: most((sample, frame) => sample - (heard[frame - 1] ?? 0)) * stretch,
  };
}

/** Runs in a blank page: the kind of audio session asked for after each music gain. */
async function sessionsFor({ source, gains }) {
  window.audio_context = new OfflineAudioContext(2, 1, 44_100);
  Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
  const { Output } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const output = new Output();
  return gains.map((gain) => {
    output.setGain(gain);
    return navigator.audioSession.type;
  });
}

const source = readFileSync(`${root}/src/platform/speaker/web.js`, "utf8");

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
    const [x, y, width, height] = await findControl(game, "Mute");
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
    await findControl(game, "Start");
    await game.press("Enter");
    await until(() => window.pieces.length > 30 && window.isAudible());

    const pieces = await game.page.evaluate(() => window.pieces);
    for (const [index, piece] of pieces.slice(1).entries()) {
      const gap = (piece.when - pieces[index].end) * piece.sampleRate;
      const ranDry = pieces[index].end - piece.currentTime < 0.02;
      assert.ok(
        Math.abs(gap) < 0.001 || (ranDry && gap > 0),
        `piece ${index} is followed by a gap of ${gap} frames`,
      );
    }

    await game.page.evaluate(() => window.meter.context.suspend());
    await game.press("Escape");
    await game.until((state) => state.paused);
    await until(() => window.meter.context.state === "running" && !window.isAudible());
    await game.frames(3);
    const piecesWhenPaused = await game.page.evaluate(() => window.pieces.length);
    await eventually(() => game.press("ArrowDown").then(() => game.page.evaluate(() => window.isAudible())));
    assert.equal(await game.page.evaluate(() => window.pieces.length), piecesWhenPaused);
  });

  test("a window finds its sound card again after losing it", async (t) => {
    const host = sealedHost(t);
    const card = soundCard(host);
    await card.start();
    await startGame(host, card, 80);
    await card.sounds();
    await card.stop();
    await card.start();
    await card.sounds();
  });

  test("queued pieces join exactly and fade in and out, and a fast card takes no more of them", async (t) => {
    const { page } = await openPage(sealedHost(t));
    for (const [rate, wanted] of [
      [44_100, 44_100],
      [88_200, 44_100],
      [96_000, 48_000],
      [192_000, 48_000],
    ]) {
      const { musicRate, error, step } = await page.evaluate(queueSine, { source, rate });
      assert.equal(musicRate, wanted);
      assert.ok(error < 0.001, `at ${rate} Hz the sine is out by ${error}`);
      assert.ok(step < 0.06, `at ${rate} Hz a step of ${step}, where the sine's own are 0.05`);
    }
  });

  test("a page plays through an iPhone's silent switch while its music is on", async (t) => {
    const { page } = await openPage(sealedHost(t));
    const sessions = await page.evaluate(sessionsFor, { source, gains: [0, 0.3, 0] });
    assert.deepEqual(sessions, ["auto", "playback", "auto"]);
  });
});
