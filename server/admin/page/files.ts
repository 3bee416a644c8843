// Reading files from the host's disk, and saving files to it.
import type { ScenarioSource, UploadedFile } from "proto/admin/files";

const MEBIBYTE = 2 ** 20;
const MAX_FILE_MIB = 8;

export function checkFileSize(file: File, maxMib: number, advice: string): void {
  if (file.size <= maxMib * MEBIBYTE) return;
  const size = Math.ceil((10 * file.size) / MEBIBYTE) / 10;
  throw new Error(`${file.name} is ${size} MiB, and the limit is ${maxMib} MiB. ${advice}`);
}

export async function encodeUpload(file: File): Promise<UploadedFile> {
  checkFileSize(file, MAX_FILE_MIB, "Shrink it, or save it as a JPEG.");
  const digits = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, hex: Array.from(bytes, (byte) => digits[byte]).join("") };
}

export async function encodeScenarioFiles(files: File[]): Promise<Partial<ScenarioSource>> {
  return { files: await Promise.all(files.map(encodeUpload)) };
}

/** Saves the content among the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveToml(name: string, toml: string): void {
  saveFile(`${name}.toml`, new Blob([toml], { type: "application/toml" }));
}
