import { expect, it, vi } from 'vitest';
import { feature, isLoadingFeature } from '../src/features/feature.ts';

it('fetches a feature at its first use, and only once', async () => {
  const importModule = vi.fn(async () => ({ answer: 42 }));
  const part = feature(importModule);
  expect(importModule).not.toHaveBeenCalled();
  expect([part.get(), part.get(), isLoadingFeature()]).toEqual([undefined, undefined, true]);
  await part.load();
  expect([part.get(), isLoadingFeature()]).toEqual([{ answer: 42 }, false]);
  expect(importModule).toHaveBeenCalledOnce();
});

it('throws the error of a failed fetch at the next use, and then tries again', async () => {
  const importModule = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('ok');
  const part = feature(importModule);
  part.get();
  await vi.waitFor(() => part.get() ?? Promise.reject(new Error('pending')), { interval: 1 });
  expect(importModule).toHaveBeenCalledTimes(2);

  const broken = feature(() => Promise.reject(new Error('offline')));
  broken.get();
  await vi.waitFor(() => expect(broken.get).toThrow('offline'), { interval: 1 });
});
