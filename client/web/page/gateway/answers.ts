import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { type Connection, isRefused, type Refused } from "./connection";
import type { Answer, Query, Route } from "./messages";

/**
 * Returns the answer to a query. It asks again whenever the query or `version` changes, or the
 * server comes back. The last answer stands until the next comes, and only one is awaited at a
 * time.
 */
export function useAnswer<R extends Route>(
  connection: Connection,
  route: R,
  query: Query<R> | undefined,
  version = "",
): Answer<R> | Refused | undefined {
  const [answer, setAnswer] = useState<Answer<R> | Refused>();
  const queue = useRef(Promise.resolve());
  const asked = query && JSON.stringify([query, version]);
  const isReachable = useSyncExternalStore(connection.subscribe, connection.isReachable);
  useEffect(() => {
    let isCurrent = true;
    queue.current = queue.current.then(async () => {
      while (isCurrent && (isReachable || !asked)) {
        const latest = asked ? await connection.ask(route, JSON.parse(asked)[0]) : undefined;
        setAnswer(latest);
        if (!(latest && isRefused(latest) && latest.isUnanswered)) return;
      }
    });
    return () => {
      isCurrent = false;
    };
  }, [connection, route, asked, isReachable]);
  return query && answer;
}

/** Returns the answer, or undefined if it is a refusal or has yet to come. */
export function unlessRefused<T extends object>(answer: T | Refused | undefined): T | undefined {
  return answer && !isRefused(answer) ? answer : undefined;
}
