import { defineConfig } from "vite";
import { offline } from "./build/offline.ts";
import { python } from "./build/plugin.ts";
import { previews } from "./build/previews.ts";

export default defineConfig({
  base: "./", // the site works from any folder of any web space
  plugins: [python(), previews(), offline()],
  worker: { format: "es" },
  build: { target: "es2022" },
  preview: { host: "127.0.0.1" },
});
