/** Who is logged in. The token itself is in a cookie that no script can read. */
import { signal } from "@preact/signals";
import { api, OWN_PAGE, ok, type Schema } from "./client";

export const user = signal<Schema<"User"> | null>(null);

api.use({
  onResponse({ response }): void {
    if (response.status === 401 && user.value) void refreshUser();
  },
});

export async function refreshUser(): Promise<void> {
  user.value = (await ok(api.GET("/v1/sessions"))).user;
}

export async function logIn(credentials: Schema<"Credentials">): Promise<void> {
  await ok(api.POST("/v1/sessions", { params: { header: OWN_PAGE }, body: credentials }));
  await refreshUser();
}

export async function logOut(): Promise<void> {
  await ok(api.DELETE("/v1/sessions", { params: { header: OWN_PAGE } }));
  user.value = null;
}
