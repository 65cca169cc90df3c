// The pictures of all drafts, in IndexedDB: `localStorage` has room for only a few photos. Each is kept once, under an
// id that is made of its content, so tabs can share them without ever writing over one another's.

interface Row {
  readonly url: string;
  readonly time: number;
}

const [DATABASE, STORE] = ['boardwright-studio', 'pictures'];
/** A picture that no draft has is spared so long, as another tab may be about to store the draft that does. */
const SPARED = 600_000;

/** Settles once the work is on the disk, or has failed. Each has its own connection, as a browser may close one. */
function transact(mode: IDBTransactionMode, work: (store: IDBObjectStore) => void): Promise<void> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE).createIndex('time', 'time');
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  }).then((database) =>
    new Promise<void>((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error!);
      work(transaction.objectStore(STORE));
    }).finally(() => database.close()),
  );
}

/** False if the browser has no room, or refuses. */
export function storePictures(urls: ReadonlyMap<string, string>): Promise<boolean> {
  return transact('readwrite', (store) => {
    for (const [id, url] of urls) store.put({ url, time: Date.now() } satisfies Row, id);
  }).then(
    () => true,
    () => false,
  );
}

/** The URLs of those that are there. */
export async function storedPictures(ids: readonly string[]): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  await transact('readonly', (store) => {
    for (const id of ids) {
      const request = store.get(id) as IDBRequest<Row | undefined>;
      request.onsuccess = () => request.result && urls.set(id, request.result.url);
    }
  }).catch(() => {});
  return urls;
}

export function sweepPictures(idsInUse: () => ReadonlySet<string>): Promise<void> {
  return transact('readwrite', (store) => {
    const request = store.index('time').getAllKeys(IDBKeyRange.upperBound(Date.now() - SPARED));
    request.onsuccess = () => {
      const inUse = idsInUse();
      for (const id of request.result as string[]) if (!inUse.has(id)) store.delete(id);
    };
  }).catch(() => {});
}
