export default function Words() {
  return <h1 class="page">Words</h1>;
}
