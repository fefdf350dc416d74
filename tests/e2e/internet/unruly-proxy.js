// node unruly-proxy.js ADDRESS PORT RELAY_PORT DELAY_MS COPIES: stands before a relay, and passes each of its
// websocket frames on late and several times.

import { connect, createServer } from "node:net";

const [address, ...numbers] = process.argv.slice(2);
const [port, relayPort, delay, copies] = numbers.map(Number);

/** The length of the first frame in `bytes`, if its header is all there. Ours are all under 64 KiB. */
function frameLength(bytes) {
  if (bytes.length < 2) return Infinity;
  const short = bytes[1] & 0x7f;
  if (short < 126) return 2 + short;
  return bytes.length < 4 ? Infinity : 4 + bytes.readUInt16BE(2);
}

function headLength(bytes) {
  const end = bytes.indexOf("\r\n\r\n");
  return end < 0 ? Infinity : end + 4;
}

createServer((client) => {
  const relay = connect(relayPort, address);
  for (const socket of [client, relay]) socket.on("error", () => {});
  client.pipe(relay);
  let unread = Buffer.alloc(0);
  let isUpgraded = false;
  relay.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let length; (length = (isUpgraded ? frameLength : headLength)(unread)) <= unread.length;) {
      const repeated = Buffer.concat(Array(isUpgraded ? copies : 1).fill(unread.subarray(0, length)));
      setTimeout(() => client.write(repeated), delay);
      unread = unread.subarray(length);
      isUpgraded = true;
    }
  });
}).listen(port, address, () => console.log("listening"));
