// Opens a WebSocket to each URL in the JSON list on standard input, one after another, and holds them
// open. Every message is printed as a line of JSON, with the number of its socket added as `socket`.

import { json } from "node:stream/consumers";

for (const [socket, url] of (await json(process.stdin)).entries()) {
  await new Promise((answered, failed) => {
    const connection = new WebSocket(url);
    connection.onerror = () => failed(new Error(`Cannot open ${url}`));
    connection.onmessage = ({ data }) => {
      console.log(JSON.stringify({ socket, ...JSON.parse(data) }));
      answered();
    };
  });
}
