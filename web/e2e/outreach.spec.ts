/** Invitations, e-mail and webhooks, on a server of their own that has all three. */
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer, json } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { test as base, call, expect, inspect, logIn, newName, PASSWORD } from "./support";
import { card, enter, field, follow, press } from "./support/pages";
import { serve } from "./support/server";

const PUBLIC_URL = "https://orrery.example.org";
const mails = [];

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const post = new SMTPServer({
        disabledCommands: ["AUTH", "STARTTLS"],
        disableReverseLookup: true,
        closeTimeout: 100,
        async onData(stream, _, done) {
          mails.push(await PostalMime.parse(await buffer(stream)));
          done();
        },
      });
      await once(post.listen(0, "127.0.0.1"), "listening");
      const { url, stop } = await serve({
        ORRERY_REGISTRATION: "invitation",
        ORRERY_SMTP_URL: `smtp://127.0.0.1:${post.server.address().port}`,
        ORRERY_MAIL_FROM: "Orrery <orrery@example.org>",
        ORRERY_PUBLIC_URL: PUBLIC_URL,
        ORRERY_WEBHOOK_NETWORKS: "127.0.0.1",
      });
      await use(url);
      await stop();
      post.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
});

/** The path of the link to that page which was mailed to the address. */
async function mailedLink(address: string, page: string) {
  const link = () =>
    mails
      .filter(({ to }) => to[0].address === address)
      .flatMap(({ text }) => text.split(/\s/))
      .find((word) => word.startsWith(`${PUBLIC_URL}/${page}?`));
  await expect.poll(link).toBeDefined();
  return link().slice(PUBLIC_URL.length);
}

async function invitation(admin: Page) {
  await logIn(admin, "admin");
  return (await call(admin, "POST", "/v1/admin/invitations", {})).code;
}

test("an invited newcomer signs up, verifies their address and resets their password @phone", async ({
  page,
  otherDevice,
  expectedErrors,
}) => {
  expectedErrors.push(/403/);
  const [name, code] = [newName(), await invitation(await otherDevice())];
  const address = `${name}@example.org`;
  await page.goto("/signup");
  await field(page, "E-mail (optional)").fill(address);
  await enter(page, name, "Sign up");
  await expect(field(page, "Invitation code")).toHaveAccessibleDescription(/invitation/);
  await inspect(page, "sign-up-uninvited");
  await field(page, "Invitation code").fill(` ${code} `);
  await press(page, "Sign up");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();

  await page.goto(await mailedLink(address, "verify"));
  await press(page, "Verify");
  await expect(card(page, "E-mail")).toContainText("Verified");
  await inspect(page, "verified");

  await press(page, "Log out");
  await follow(page, "Log in");
  await follow(page, "I forgot my password");
  await field(page, "Username or e-mail").fill(address);
  await press(page, "Send a code");
  await expect(page.getByText("a code is on its way")).toBeVisible();
  await inspect(page, "reset-asked");
  await page.goto(await mailedLink(address, "reset"));
  await field(page, "New password").fill("another horse");
  await press(page, "Set the password");
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
  const [toast, form] = [
    await page.getByText("The password is set").boundingBox(),
    await page.locator("form").boundingBox(),
  ];
  expect(toast.y).toBeGreaterThan(form.y + form.height);
  await inspect(page, "reset-done");
  await enter(page, name, "Log in", "another horse");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
});

test("a webhook is called when it is tested, and shows why a call failed @phone", async ({ page }) => {
  const [calls, username] = [[], newName()];
  let status = 204;
  const receiver = createServer(async (request, response) => {
    const answer = status;
    calls.push(await json(request));
    response.writeHead(answer, { connection: "close" }).end();
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  await call(page, "POST", "/v1/users", { username, password: PASSWORD, invitation: await invitation(page) });
  await logIn(page, username);
  await page.goto("/account/notifications");
  await field(page, "URL").fill(`http://127.0.0.1:${receiver.address().port}/hook`);
  await press(page, "Add the webhook");
  await expect(field(page, "Secret")).toContainText("whsec_");

  await press(page, "Test");
  await expect.poll(() => calls).toMatchObject([{ data: { kind: "test" } }]);
  status = 410;
  await press(page, "Test");
  await expect(card(page, "Webhooks")).toContainText(/failed.*410/);
  await inspect(page, "webhook");

  await press(page, "Remove");
  await expect(card(page, "Webhooks").getByRole("listitem")).toHaveCount(0);
  receiver.close();
});
