import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Refused, Routes } from "../parts";
import type { Connection } from "./connection";

export function isRefused(answer: object): answer is Refused {
  return "refusal" in answer;
}

/**
 * The answer to a query, asked again whenever it or `occasion` changes, or the server comes back. The last answer stands until
 * the next comes, and only one is asked for at a time.
 */
export function useAnswer<R extends keyof Routes>(
  connection: Connection,
  route: R,
  query: Routes[R]["query"] | undefined,
  occasion = "",
): Routes[R]["answer"] | Refused | undefined {
  const [answer, setAnswer] = useState<Routes[R]["answer"] | Refused>();
  const queue = useRef(Promise.resolve());
  const asked = query && JSON.stringify([query, occasion]);
  const isReachable = useSyncExternalStore(connection.subscribe, connection.isReachable);
  useEffect(() => {
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      while (isWanted && (isReachable || !asked)) {
        const latest = asked ? await connection.ask(route, JSON.parse(asked)[0]) : undefined;
        setAnswer(latest);
        if (!(latest && isRefused(latest) && latest.isUnanswered)) return;
      }
    });
    return () => {
      isWanted = false;
    };
  }, [connection, route, asked, isReachable]);
  return query && answer;
}
