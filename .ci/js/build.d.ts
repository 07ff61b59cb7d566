// What `rival site` puts in front of the service worker.
declare const BUILD: {
  folder: string;
  index: string;
  files: { path: string; size: number; hash: string | null; type: string }[];
};
