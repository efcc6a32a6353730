import { Users } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, request, type Schemas } from "../../api/client";
import { ApiError } from "../../api/error";
import { useAction } from "../../api/useAction";
import { useStream } from "../../api/useStream";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Empty, ErrorNotice, Loaded, Loading, Reconnecting } from "../../ui/States";
import { guestId } from "../seats";
import type { Terms } from "../types";
import { conditions } from "../wording";
import { useSitDown } from "./start";

interface OwnSeek extends Terms {
  seekId: string;
  secret: string;
}

export type Seeking = ReturnType<typeof useSeeking>;

export function useSeeking() {
  const sitDown = useSitDown();
  const open = useStream<Schemas["Seek"][]>("/lobby/seeks");
  const [own, setOwn] = useState<OwnSeek>();

  async function take(id: string) {
    sitDown(
      await request(api.POST("/lobby/seeks/{id}/accept", { params: { path: { id } }, body: { accepter: guestId() } })),
    );
  }

  // Two people who want the same game should meet, not wait side by side.
  const find = useAction(async (terms: Terms) => {
    for (const { id } of open.data?.filter((seek) => conditions(seek) === conditions(terms)) ?? []) {
      try {
        return await take(id);
      } catch (error) {
        if (!(error instanceof ApiError) || error.transient) throw error;
      }
    }
    setOwn({ ...terms, ...(await request(api.POST("/lobby/seeks", { body: { ...terms, creator: guestId() } }))) });
  });

  return { open, own, find, accept: useAction(take), forget: () => setOwn(undefined) };
}

export function OpenSeeks({ seeking: { open, own, accept, forget } }: { seeking: Seeking }) {
  return (
    <section class="card stack">
      <h2>Waiting for an opponent</h2>
      <ErrorNotice error={accept.error} />
      {open.data && open.error && <Reconnecting />}
      <Loaded resource={open}>
        {(seeks) =>
          seeks.length === 0 ? (
            <Empty icon={Users} title="Nobody is waiting">
              Choose “Find an opponent”, and the next visitor can join you.
            </Empty>
          ) : (
            <ul class="list seeks">
              {seeks.map((seek) => (
                <li key={seek.id}>
                  <div class="grow two-lines">
                    <strong class="truncate">
                      {seek.name ?? "Guest"}
                      {seek.rating !== undefined && ` (${Math.round(seek.rating)})`}
                    </strong>
                    <span class="muted small">{conditions(seek)}</span>
                  </div>
                  <Button kind="primary" disabled={seek.id === own?.seekId} onClick={() => accept.run(seek.id)}>
                    Play
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {own && <Waiting seek={own} onDone={forget} />}
    </section>
  );
}

function Waiting({ seek, onDone }: { seek: OwnSeek; onDone: () => void }) {
  const sitDown = useSitDown();
  const { seekId: id, secret } = seek;
  const params = { path: { id }, query: { secret } };
  const settled = useRef(false);

  function join({ gameId, token }: Schemas["SeekStatus"]): boolean {
    if (gameId && token && !settled.current) sitDown({ gameId, token });
    return (settled.current ||= !!gameId);
  }

  // The server drops a seek that nobody attends to, so the stream stays open in a hidden tab.
  const { error } = useStream(`/lobby/seeks/${id}?${new URLSearchParams({ secret })}`, {
    until: join,
    whileHidden: true,
  });

  // Going back a page must not leave a seek for somebody to accept in vain.
  useEffect(() => {
    const withdraw = () => api.DELETE("/lobby/seeks/{id}", { params: { path: { id }, query: { secret } } });
    return () => void (settled.current || withdraw().catch(() => {}));
  }, [id, secret]);

  // A cancel that is refused has lost the race to an opponent, who is now waiting at the board.
  const cancel = useAction(async () => {
    await request(api.DELETE("/lobby/seeks/{id}", { params })).catch(async (error: ApiError) => {
      if (error.status === 409) join(await request(api.GET("/lobby/seeks/{id}", { params })));
    });
    settled.current = true;
    onDone();
  });

  return (
    <Dialog title="Finding an opponent" onClose={() => cancel.run()}>
      {error && !error.transient ? (
        <ErrorNotice error={{ message: "The search ended while you were away. Close this and start it again." }} />
      ) : (
        <Loading>
          <strong>{conditions(seek)}</strong>
          The game starts as soon as somebody joins.
        </Loading>
      )}
      {error?.transient && <Reconnecting />}
      <Button busy={cancel.busy} onClick={() => cancel.run()}>
        Cancel
      </Button>
    </Dialog>
  );
}
