import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, request, type Schemas } from "../api/client";
import type { ApiError } from "../api/error";
import { type Resource, useQuery } from "../api/useQuery";

export type Account = Schemas["Account"];

const AccountContext = createContext<Resource<Account | null>>(null!);

function loadAccount(): Promise<Account | null> {
  return request(api.GET("/auth/me")).catch((error: ApiError) => (error.status === 401 ? null : Promise.reject(error)));
}

export function AccountProvider({ children }: { children: ComponentChildren }) {
  const account = useQuery(loadAccount, []);
  return <AccountContext.Provider value={account}>{children}</AccountContext.Provider>;
}

/** The signed-in account. Its `data` is null for a guest. */
export function useAccount(): Resource<Account | null> {
  return useContext(AccountContext);
}
