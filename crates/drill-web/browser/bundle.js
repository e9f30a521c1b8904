// The page's scripts and styles as one file of each. A driven Chromium spends 10 ms on each request, of which a load
// would make over a hundred. `trainer.test.js` and one test of `shell.test.js` load the files one by one.
import { build } from "esbuild";

/** Reads what the server has embedded, so that the binary is what is tested. */
const fromServer = (url) => ({
  name: "server",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ path, importer }) => ({
      path: new URL(path, importer || url).href,
      namespace: "server",
    }));
    onLoad({ filter: /./ }, async ({ path }) => {
      const response = await fetch(path);
      if (!response.ok) throw new Error(`${path} has status ${response.status}`);
      return { contents: await response.text(), loader: path.endsWith(".css") ? "css" : "js" };
    });
  },
});

const ENTRIES = { "main.js": "text/javascript", "style.css": "text/css" };

/** Gives the function that makes a browser context load the bundles. */
export async function bundlePage(url) {
  const replies = [];
  for (const [name, contentType] of Object.entries(ENTRIES)) {
    const options = { bundle: true, format: "esm", write: false, plugins: [fromServer(url)] };
    const { outputFiles } = await build({ entryPoints: [name], ...options });
    replies.push({ address: url + name, contentType, body: outputFiles[0].text });
  }
  return async (context) => {
    for (const { address, ...reply } of replies)
      await context.route(address, (route) => route.fulfill(reply));
  };
}
