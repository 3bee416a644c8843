// Adapts the types that are generated from proto/page and proto/admin to the JSON that is sent.

/** A message from the server, in which only `optional` fields and those of a `oneof` can be absent. */
export type Received<T> = T extends object
  ? { [Key in keyof T]: Received<Exclude<T[Key], undefined>> }
  : T;

/** A message to the server, which takes a missing field as empty. */
export type Sent<T> = T extends readonly (infer Item)[]
  ? Sent<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Sent<T[Key]> }
    : T;
