// Commits moves to SQLite in groups, with the same durability as Vedette's.
import { DatabaseSync } from "node:sqlite";

/** Returns a function that stores a move, and then calls `announce`. */
export function openJournal(file) {
  const database = new DatabaseSync(file);
  database.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE moves (room TEXT, seq INTEGER, move TEXT)`);
  const insert = database.prepare("INSERT INTO moves VALUES (?, ?, ?)");
  const waiting = [];

  function commit() {
    database.exec("BEGIN");
    for (const { room, seq, move } of waiting) insert.run(room, seq, JSON.stringify(move));
    database.exec("COMMIT");
    for (const { announce } of waiting.splice(0)) announce();
  }

  return (entry) => {
    if (waiting.push(entry) === 1) setImmediate(commit);
  };
}
