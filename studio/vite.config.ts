import { defineConfig } from "vite";
import { offline } from "./build/offline.ts";
import { python } from "./build/plugin.ts";

export default defineConfig({
  base: "./", // the site works from any folder of any web space
  plugins: [python(), offline()],
  worker: { format: "es" },
  build: { target: "es2022" },
  preview: { host: "127.0.0.1" },
});
