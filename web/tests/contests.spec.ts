import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, MARKUP, read, repo, rw, scratch, test, User } from "./fixtures";

const DUEL = `task "Knock the other robot out."
contest "Duel" for 2
  arena 1 by 2
  robot A at 0 0 with 400 hp
  robot B at 0 1 with 400 hp
  seat 1 plays A
  seat 2 plays B
  repeat 4 times
    seat 1 acts
    seat 2 acts
  end
  seat 1 scores hp of A
  seat 2 scores hp of B
end
`;
const HITTER = "repeat while me can hit east\n  me hits east\nend\n";

function verdict(user: User) {
  return user.page.locator(".verdict");
}

async function enter(user: User, contest: string) {
  await user.press("Contests", new RegExp(`^${contest}`));
  await expect(user.page.getByLabel("Rival")).toBeVisible();
}

test("a bot climbs the ladder as it gets better", async ({ user, page }) => {
  await enter(user, "Gem race");
  await user.sees("9 rows and 9 columns");
  await user.run();
  await expect(verdict(user)).toContainText("Next to beat: wanderer.");
  await user.run(read(repo("examples/contests/gem-race/seeker.rw")).replaceAll(/^ +/gm, ""));
  await expect(verdict(user)).toContainText(/✓ wanderer: won \d+/, { timeout: 30_000 });
  await expect(user.status).toHaveText("Finished.");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await user.isAccessible();
  }
  await user.press("Examples", /^welcome/);
  await enter(user, "Gem race");
  await expect(user.editor).toContainText("nearest gem");
});

test("a match with a seed comes out as it does in a terminal", async ({ user, page }) => {
  await enter(user, "Brawl");
  await user.press("Help");
  await page.getByLabel("Seed").fill("7");
  await user.press("Set seed");
  await page.getByLabel("Rival").selectOption("pouncer");
  await user.run();
  const { stdout } = rw(["match", "brawl", "starter", "pouncer", "--seed=7", "--quiet"]);
  await expect(verdict(user)).toHaveText(/pouncer wins.*/.exec(stdout)?.[0] ?? "a result");
  await expect(page.locator(".stage:visible")).toContainText(/my-brawl\.rw \d+ points/);
  await expect(page.locator(".track i")).toHaveCount(1);
});

test("a bot that is put out is shown why", async ({ user }) => {
  await enter(user, "Hidden patient");
  await user.run("cut 0 0\nsay 1 / 0\n");
  await expect(verdict(user)).toContainText("put out in 20");
  await expect(user.mistakes.getByRole("article")).toContainText("say 1 / 0");
  await user.run("sya 1\n");
  await expect(user.status).toContainText("can't run yet");
});

test("a teacher's contest goes out as a link, and takes a friend's bot", async ({
  user,
  browser,
}) => {
  await user.open(scratch("duel.rw", DUEL));
  await expect(user.page.getByText("This file is a contest.")).toBeVisible();
  await user.press("Hand it out");
  const link = await user.page.getByLabel("Link").inputValue();

  const learner = await new User(await browser.newPage()).visit(link);
  await expect(learner.page.getByText("Knock the other robot out.")).toBeVisible();
  await learner.run();
  await expect(verdict(learner)).toHaveText("my-duel.rw and a copy draw, with 400 each.");
  await learner.write(HITTER);
  const [chooser] = await Promise.all([
    learner.page.waitForEvent("filechooser"),
    learner.press("A friend's bot…"),
  ]);
  await chooser.setFiles(scratch("zoe.rw", `say "${MARKUP}"\nme hits west\n`));
  await expect(learner.page.getByLabel("Rival")).toHaveValue("zoe.rw");
  await learner.run();
  await expect(verdict(learner)).toHaveText("my-duel.rw wins, 200 to 0.");
  await expect(learner.output).toContainText(`[zoe.rw] ${MARKUP}`);
});

test("a friend's link brings a bot to play, and costs nobody their own", async ({
  user,
  browser,
}) => {
  await enter(user, "Gem race");
  await user.write("wait # a friend's");
  const link = await user.share();
  const other = await new User(await browser.newPage()).visit();
  await enter(other, "Gem race");
  await other.write("wait # mine");
  await other.visit(link);
  await expect(other.editor).toContainText("a friend's");
  await enter(other, "Gem race");
  await expect(other.editor).toContainText("mine");
  await other.page.getByLabel("Rival").selectOption("my-gem-race-2.rw");
  await other.run();
  await expect(verdict(other)).toContainText("my-gem-race-2.rw draw");
});

test("a bot that was saved as a file can be entered again", async ({ user }) => {
  await user.open(scratch("mine.rw", read(repo("examples/contests/hidden-patient/nurse.rw"))));
  await expect(user.editor).toContainText("Never cuts");
  await user.press("Contests", "Enter it in Hidden patient");
  await user.run();
  await expect(verdict(user)).toContainText("✓ guesser", { timeout: 30_000 });
});

test("a referee's fault is not laid on the bot", async ({ user }) => {
  await user.open(scratch("duel.rw", DUEL.replace("scores hp of B", "scores hp of Q")));
  await user.press("Try it");
  await user.run();
  await expect(verdict(user)).toHaveText("The fault is in the contest, not in your bot.");
  await expect(user.mistakes).toContainText("robot Q");
});

test("a match's replay has names, scores and knock-outs", async ({ page }) => {
  const files = [scratch("duel.rw", DUEL), scratch("<b>.rw", HITTER), scratch("idle.rw", "wait")];
  rw(["match", ...files.map((path) => basename(path)), "--html", "match.html"]);
  await page.goto(pathToFileURL(test.info().outputPath("match.html")).href);
  const user = new User(page);
  await expect(page.locator(".stage")).toContainText("<b>.rw 0 points");
  await expect(page.locator(".track i")).toHaveCount(1);
  await user.slider.press("End");
  await expect(page.locator(".stage")).toContainText("<b>.rw 400 points");
  await expect(user.status).toHaveText("<b>.rw wins, 400 to 0.");
  await user.isAccessible();
});

test("a league's page has its tables and replays, and no bot's code", async ({ page }) => {
  scratch("class/<i>.rw", "let secret = 1\nrepeat\n  me takes gem\nend\n");
  rw(["league", "gem-race", "class", "wanderer", "seeker", "--rounds=2", "--html", "league.html"]);
  const path = test.info().outputPath("league.html");
  expect(read(path)).not.toContain("secret");
  await page.goto(pathToFileURL(path).href);
  const standings = page.getByRole("group", { name: "Standings" }).getByRole("rowheader");
  await expect(standings).toHaveText(["seeker", "wanderer", "class/<i>.rw"]);
  await page.getByRole("slider").first().press("End");
  await expect(page.locator(".status").first()).toContainText("seeker wins");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await new User(page).isAccessible();
  }
});
