/** The players whom the user has blocked. */
import { api, ok } from "../api/client";
import { useRequest } from "../api/useRequest";

export function useBlocks(): {
  blocked: string[];
  setBlocked(username: string, isBlocked: boolean): Promise<void>;
} {
  const list = useRequest(() => ok(api.GET("/v1/users/me/blocks")), []);
  async function setBlocked(username: string, isBlocked: boolean): Promise<void> {
    const [path, options] = ["/v1/users/me/blocks/{username}", { params: { path: { username } } }] as const;
    await ok(isBlocked ? api.PUT(path, options) : api.DELETE(path, options));
    await list.reload();
  }
  return { blocked: list.value?.blocked ?? [], setBlocked };
}
