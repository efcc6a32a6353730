import "./look/party.css";
import { useRoute } from "preact-iso";
import { NotFound } from "../ui/States";
import { Contribute } from "./content/Contribute";
import { Invitation } from "./landing/Invitation";
import { Landing } from "./landing/Landing";
import { Room } from "./room/Room";
import { SessionProvider } from "./session";

export default function Words() {
  const [screen, id] = useRoute().params.rest?.split("/") ?? [];
  const content = screenAt(screen, id);
  return content ? <SessionProvider>{content}</SessionProvider> : <NotFound />;
}

function screenAt(screen?: string, id?: string) {
  if (!screen) return <Landing />;
  if (screen === "room" && id) return <Room key={id} roomId={id} />;
  if (screen === "join" && id) return <Invitation invite={id} />;
  if (screen === "contribute") return <Contribute />;
}
