// Checks that the manual leads only to pages, headings and files that exist. It needs no browser.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const TOP_FOLDERS = [".ci", "client", "common", "deploy", "docs", "proto", "server", "tests"];
const CODE_BLOCK = /^ *```[\s\S]*?^ *```/gm;
const CODE_SPAN = /`[^`]+`/g;
const SOURCE_FILE_NAME = /^[\w.-]+\.(cpp|h|mjs|proto|sh|tsx?)$/;

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === "node_modules") return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

const FILES = TOP_FOLDERS.flatMap(filesUnder);
const MANUAL = FILES.filter((file) => file.startsWith("docs/"));
const PAGES = [...readdirSync("."), ...MANUAL].filter((file) => file.endsWith(".md"));

const read = (file) => readFileSync(file, "utf8");
const proseOf = (page) => read(page).replace(CODE_BLOCK, "");

/** Returns the anchors that GitHub makes from a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** Returns a page's links and pictures that lead into the repository. */
function linksOf(page) {
  const prose = proseOf(page).replace(CODE_SPAN, "");
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)]*)\)/g)].map(([, target]) => {
    const [path, anchor] = target.split("#");
    return { target, file: path ? join(dirname(page), path) : page, anchor };
  });
}

/** Returns every word of a page's code blocks and code spans. */
function codeWordsOf(page) {
  const code = [read(page).match(CODE_BLOCK), proseOf(page).match(CODE_SPAN)].flat();
  return code.join(" ").split(/[\s`"(),;]+/);
}

/** Fails, naming each file and fault, unless `faultsOf` finds nothing in any of the files. */
function assertNoFaults(files, faultsOf) {
  const faults = files.flatMap((file) => faultsOf(file).map((fault) => `${file}: ${fault}`));
  assert.deepEqual(faults, []);
}

test("every link leads to a file, and to a heading if it names one", () => {
  assertNoFaults(PAGES, (page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
      )
      .map(({ target }) => target),
  );
});

test("every path and source file that a page names exists", () => {
  const names = new Set(FILES.map((file) => basename(file)));
  const isPath = (word) => TOP_FOLDERS.some((folder) => word.startsWith(`${folder}/`));
  const isMissing = (word) =>
    isPath(word) ? !existsSync(word) : SOURCE_FILE_NAME.test(word) && !names.has(word);
  assertNoFaults(PAGES, (page) => codeWordsOf(page).filter(isMissing));
});

test("every page that a source file or a man page names exists", () => {
  const sources = FILES.filter(
    (file) => SOURCE_FILE_NAME.test(basename(file)) || file.endsWith(".6"),
  );
  assertNoFaults(sources, (source) =>
    (read(source).match(/docs\/[\w/-]+\.md/g) ?? []).filter((page) => !existsSync(page)),
  );
});

test("the index lists every page, and some page shows every picture", () => {
  const index = "docs/README.md";
  const targetsOf = (page) => linksOf(page).map(({ file }) => file);
  const listed = new Set([index, ...targetsOf(index)]);
  const shown = new Set(PAGES.flatMap(targetsOf));
  const unused = MANUAL.filter((file) => !(file.endsWith(".md") ? listed : shown).has(file));
  assert.deepEqual(unused, []);
});
