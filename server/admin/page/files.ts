// Reading files from the host's disk, and saving files to it.
import { hexOf, saveFile } from "common/http/files";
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
  return { name: file.name, hex: await hexOf(file) };
}

export async function encodeScenarioFiles(files: File[]): Promise<Partial<ScenarioSource>> {
  return { files: await Promise.all(files.map(encodeUpload)) };
}

export function saveToml(name: string, toml: string): void {
  saveFile(`${name}.toml`, new Blob([toml], { type: "application/toml" }));
}
