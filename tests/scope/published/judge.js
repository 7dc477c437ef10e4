// @ts-check
// judge.js read FOLDER | write FOLDER PRIMARY RECORDS | sid PATH
// Does each with dsh's own code. A unit that it refuses is answered with the error's code.
import { realpathSync } from "node:fs";
import { workspaceWriteSid } from "@deepseek-ai/dsh-sandbox-windows-acl";
import { JsonStorageBackend } from "@deepseek-ai/dsh-storage-json";

const REGISTRY = { name: "multi_root_workspace", version: 1, tables: ["roots"], hasGlobal: false };

/**
 * @param {string[]} words
 * @returns {Promise<string>}
 */
async function answer([verb, path, primary, records]) {
  if (verb === "sid") return workspaceWriteSid(realpathSync.native(path));
  const unit = await new JsonStorageBackend(path).kv.open(REGISTRY);
  if (verb === "write") await unit.putRecord("roots", primary, { roots: JSON.parse(records) });
  const { tables } = await unit.loadAll();
  return JSON.stringify(tables.roots);
}

console.log(await answer(process.argv.slice(2)).catch((error) => error.code ?? Promise.reject(error)));
