export default function Home() {
  return <h1 class="page">Home</h1>;
}
