import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, request } from "../api/client";
import { ApiError } from "../api/error";
import { useQuery } from "../api/useQuery";
import { ErrorState, Loading } from "../ui/States";
import { Interlude } from "./look/Stage";
import type { Profile, Rules } from "./types";

interface Session {
  profile: Profile;
  setProfile: (profile: Profile) => void;
  rules: Rules;
}

const SessionContext = createContext<Session>(null!);

export const useSession = () => useContext(SessionContext);

async function begin(): Promise<{ profile: Profile; rules: Rules }> {
  const [profile, { rules }] = await Promise.all([
    request(api.POST("/auth/guest")),
    request(api.GET("/wordpairs/landing", { params: { query: { limit: 1 } } })),
  ]);
  if (!rules) throw ApiError.unreachable();
  return { profile, rules };
}

/** Gives every Wordpairs screen a profile to play under, and the server's rules to word things by. */
export function SessionProvider({ children }: { children: ComponentChildren }) {
  const { data, error, reload, set } = useQuery(begin, []);
  if (!data) return <Interlude>{error ? <ErrorState error={error} retry={reload} /> : <Loading />}</Interlude>;
  const setProfile = (profile: Profile) => set({ ...data, profile });
  return <SessionContext.Provider value={{ ...data, setProfile }}>{children}</SessionContext.Provider>;
}
