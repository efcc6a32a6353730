import { useState } from "preact/hooks";
import { api, command, request, type Schemas } from "../api/client";
import { useQuery } from "../api/useQuery";
import { Decisions, type Step, useLatest } from "../words/content/Decisions";
import type { Submitted } from "../words/forms";
import { usePages } from "../words/paging";
import { HistoryLink, Listing, SearchForm } from "./Listing";

const RESET: Step = {
  label: "Reset names",
  kind: "danger",
  effect: "Their alias and nickname are replaced by generated ones, everywhere.",
};

export function Players() {
  const [search, setSearch] = useState("");
  return (
    <>
      <p class="muted">Find a player to reset an offensive name.</p>
      <SearchForm label="Alias, nickname or profile id" onSearch={(form) => setSearch(form.text("search").trim())} />
      {search && <Found search={search} />}
    </>
  );
}

function Found({ search }: { search: string }) {
  const pages = usePages(search);
  const { page } = pages;
  const profiles = useQuery(
    () => request(api.GET("/wordpairs/moderation/profiles", { params: { query: { search, page } } })),
    [search, page],
  );
  return (
    <Listing resource={profiles} pages={pages} empty={["Nobody by that name", "Try a shorter part of it."]}>
      {(entries) => entries.map((listed) => <PlayerCard key={listed.id} listed={listed} onStale={profiles.reload} />)}
    </Listing>
  );
}

function PlayerCard({ listed, onStale }: { listed: Schemas["ModeratedProfile"]; onStale: () => void }) {
  const [profile, setProfile] = useLatest(listed);
  const take = async (_: "reset", form: Submitted) => {
    const result = await command((commandId) =>
      api.POST("/wordpairs/moderation/profiles/{profileId}/reset-names", {
        params: { path: { profileId: profile.id } },
        body: { commandId, expectedVersion: profile.version, reason: form.text("reason") },
      }),
    );
    setProfile(result.profile);
  };
  return (
    <article class="card stack tight">
      <h3 aria-live="polite">
        {profile.icon} <bdi>{profile.alias}</bdi>
      </h3>
      <p class="muted small">{profile.nickname === null ? "A guest" : `Account: ${profile.nickname}`}</p>
      <Decisions allowed={["reset"]} steps={{ reset: RESET }} take={take} onStale={onStale}>
        <HistoryLink id={profile.id} />
      </Decisions>
    </article>
  );
}
