// Swagger UI shows an answer only once it has ended, and a stream never ends.

const LISTENING_MS = 3000;

/** Like fetch, but a stream is cut after a few seconds, with a last comment that says so. */
export async function sampleOfStream(url, request) {
  const response = await fetch(url, request);
  if (!response.ok) return response;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  setTimeout(() => reader.cancel(), LISTENING_MS);
  let text = "";
  for (let chunk; !(chunk = await reader.read()).done;) text += chunk.value;
  return new Response(`${text}: This page stops listening after ${LISTENING_MS / 1000} seconds. To go on, use curl -N.\n`, response);
}
