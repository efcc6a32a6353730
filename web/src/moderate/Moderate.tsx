export default function Moderate() {
  return <h1 class="page">Moderate</h1>;
}
