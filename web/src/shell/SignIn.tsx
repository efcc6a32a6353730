import { api, request } from "../api/client";
import { useQuery } from "../api/useQuery";
import { Loaded } from "../ui/States";

/** The way to sign in that this server offers. */
export function SignIn() {
  const options = useQuery(() => request(api.GET("/auth/options")), []);
  return (
    <Loaded resource={options}>
      {({ provider }) =>
        provider ? (
          <a class="button primary" href={`/auth/login?returnTo=${encodeURIComponent(location.pathname)}`}>
            Continue to sign in
          </a>
        ) : (
          <p class="muted">
            Accounts here come from whoever runs this server. Ask them for a sign-in link, which{" "}
            <code>revanche account create NAME</code> prints.
          </p>
        )
      }
    </Loaded>
  );
}
