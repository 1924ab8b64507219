-- Drives `rw lsp` from Neovim, set up by the lines in the manual.
-- From the repository's top, with `rw` on the PATH: nvim --clean -l editors/neovim/test.lua

local PATIENCE = 30000

local manual = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
assert(load(manual:match("```lua\n(.-)```")))()

---@param expected any
---@param look fun(): any
local function sees(expected, look)
  local is_seen = vim.wait(PATIENCE, function()
    return vim.deep_equal(look(), expected)
  end)
  assert(is_seen, ("expected %s, saw %s"):format(vim.inspect(expected), vim.inspect(look())))
end

---@param path string
---@return fun(): string[]
local function lines_of(path)
  return function()
    return vim.fn.getbufline(path, 1, "$")
  end
end

---@return string[]
local function squiggles()
  return vim.tbl_map(function(it)
    return vim.api.nvim_buf_get_text(0, it.lnum, it.col, it.end_lnum, it.end_col, {})[1]
  end, vim.diagnostic.get(0))
end

local folder = vim.fn.tempname()
local main, tools = folder .. "/main.rw", folder .. "/tools.rw"
vim.fn.mkdir(folder)
vim.fn.writefile({ "to twice(n)", "  return n * 2", "end" }, tools)
vim.fn.writefile({ 'use "tools.rw"\r', 'SAY "🤖",twise(2)\r' }, main)
vim.cmd.edit(main)
assert(vim.bo.fileformat == "dos")
sees({ "twise" }, squiggles)

vim.fn.search("twise")
vim.lsp.buf.code_action({ apply = true })
sees({ 'use "tools.rw"', 'SAY "🤖",twice(2)' }, lines_of(main))
sees({}, squiggles)

vim.lsp.buf.format({ timeout_ms = PATIENCE })
sees({ 'use "tools.rw"', 'say "🤖", twice(2)' }, lines_of(main))

vim.fn.search("twice")
vim.lsp.buf.rename("double")
sees({ 'use "tools.rw"', 'say "🤖", double(2)' }, lines_of(main))
sees({ "to double(n)", "  return n * 2", "end" }, lines_of(tools))

vim.fn.search("double")
vim.lsp.buf.definition()
sees({ "tools.rw", { 1, 3 } }, function()
  return { vim.fn.expand("%:t"), vim.api.nvim_win_get_cursor(0) }
end)
print("Neovim saw a squiggle, a quick fix, formatting, a rename and a definition.\n")
