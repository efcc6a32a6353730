import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

const api = process.env.REVANCHE_API ?? "http://127.0.0.1:8080";

export default defineConfig({
  plugins: [compression({ algorithms: ["brotliCompress", "gzip"] })],
  // The Content-Security-Policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  server: {
    proxy: { "^/(auth|challenges|games|leaderboard|lobby|wordpairs)\\b": { target: api, ws: true } },
  },
});
