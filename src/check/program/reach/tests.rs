use super::first_in;
use crate::check::program::Language::{self, Cpp, Java, JavaScript, Python};

#[track_caller]
fn assert_sorts(language: Language, harmless: &[&str], harmful: &[(&str, &str)]) {
    for source in harmless {
        assert_eq!(first_in(source, language), None, "{source}");
    }
    for (source, name) in harmful {
        let reach = first_in(source, language).expect(source);
        assert_eq!((&*reach.name, reach.line as usize), (*name, source.lines().count()));
    }
}

#[test]
fn python_may_read_in_any_way() {
    let harmless = [
        "import sys, os, io\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\nos.write(1, b'')",
        "lines = [*open(0)]; open('/dev/stdin', 'rb'); open(path, encoding='utf-8'); open(1, 'w')",
        "import os\nif os.path.exists('input.txt'): sys.stdout = open('output.txt', mode='w')",
        "from os import (read,\n fstat)\nread(0, 9); marbles.remove(1); text.replace('a', 'b')",
        "import os\nos.read(os.open('/dev/stdin', os.O_RDONLY), 9)",
        "input = __import__('sys').stdin.readline; __import__('os').read(0, 9)",
        "from pathlib import Path\nPath('/dev/stdin').read_text().replace(',', ' '); Path(p).open()",
        "import fileinput, numpy as np\nnp.loadtxt(fileinput.input())",
        "from cgi import test\nfrom os import remove\nimport shutil\nopen = []; open.append(eval(input()))",
        "from unittest import result\nfrom os.path import *\nresult = []; result.append(exists(r'a'))",
        "import os.path as paths\nif paths.exists(name): open(r'output.txt', 'w')",
        "# os.remove(path)\nprint('os.remove(path)', f'open {n} remove')",
    ];
    let harmful = [
        ("import os\nos.remove(TRACE)", "os"),
        ("import sys, os as system\nsystem.system('cls')", "system"),
        ("import os\ngetattr(os, name)(path)", "os"),
        ("from os import unlink as drop\ndrop(path)", "drop"),
        ("from os import *\nremove(path)", "remove"),
        ("from shutil import *", "shutil"),
        ("from shutil import move\nmove(a, b)", "move"),
        ("import sys, \\\n shutil\nshutil.rmtree(path)", "shutil"),
        ("from copy import copy\nfrom shutil import copy\ncopy(a, b)", "copy"),
        ("import os.path\nos.remove(path)", "os"),
        ("import logging\nlogging.basicConfig(filename=LOG)", "logging"),
        ("if LOCAL: log = open(LOG, 'w')", "open"),
        ("open(LOG, mode)", "open"),
        ("open('../notes.txt', mode='a')", "open"),
        ("open('/home/notes.txt', 'r+')", "open"),
        ("write = open", "open"),
        ("import os\nos.open(LOG, os.O_WRONLY)", "open"),
        ("from pathlib import Path\nPath(LOG).open('w')", "open"),
        ("from pathlib import Path\nPath(LOG).unlink()", "unlink"),
        ("__import__('os').remove(LOG)", "__import__"),
        ("import os\nprint(f'{os.remove(LOG)}')", "os"),
        ("import os\nexec('os.remove(LOG)')", "os"),
    ];
    assert_sorts(Python, &harmless, &harmful);
}

#[test]
fn javascript_may_read_in_any_way() {
    let harmless = [
        "require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : './input.txt')",
        "import { readFileSync, writeFileSync } from 'node:fs'; writeFileSync(1, Array.from(a))",
        "const rl = require('readline/promises'); fs.readSync(fs.openSync(path, 'r'), bytes)",
        "fs.writeSync(1, text); fs.writeFileSync('/dev/stdout', text); process.stdout.write(text)",
        "require('collections/heap'); cells.push({ r, open: true }); const { rm } = require('fs')",
        "function link(a, b) {} link(1, 2); const open = []; open.push(1); sets.link(1, 2)",
    ];
    let harmful = [
        ("if (LOCAL) fs.writeFileSync(LOG, text)", "writeFileSync"),
        ("text.split(/'/); fs.unlinkSync(LOG)", "unlinkSync"),
        ("const { rm } = require('fs/promises');\nrm(LOG)", "rm"),
        ("const { rmSync: drop } = require('fs')", "rmSync"),
        ("const save = fs.appendFileSync", "appendFileSync"),
        ("function link() {}\nfs.link(a, b)", "link"),
        ("const { unlinkSync } = fs;\nlogs.forEach(unlinkSync)", "unlinkSync"),
        ("const files = require('fs').promises; function rm() {}\nfiles.rm(LOG)", "rm"),
        ("new fs.WriteStream(LOG)", "WriteStream"),
        ("fs.openSync(LOG, 'w')", "openSync"),
        ("fs[name](LOG)", "fs"),
        ("require('child_process')", "require"),
        ("import { execSync } from 'node:child_process'", "from"),
        ("console.log(`${fs.rmSync(LOG)}`)", "rmSync"),
    ];
    assert_sorts(JavaScript, &harmless, &harmful);
}

#[test]
fn c_and_cpp_may_read_in_any_way() {
    let harmless = [
        r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); fopen(path, "rb");"#,
        "#include <fstream>\nifstream in; in.open(path); mmap(0, n, 1, 1, open(path, O_RDONLY), 0);",
        r#"ofstream out("out.txt"); fread(all, 1, n, stdin); write(1, all, n); fwrite(a, 1, n, stdout);"#,
        "v.erase(remove(v.begin(), v.end(), 0), v.end()); marbles.remove(1); vector<int> link(n);",
        r#"freopen_s(&file, path, "r", stdin); fstream in(path, ios::in); system("pause");"#,
        "auto remove = [&](int cell) {}; remove(3); void unlink(int cell) {}",
        "void remove(int cell) {} void kill() {} int main() { remove(1); kill(); }",
    ];
    let harmful = [
        (r#"if (LOCAL) freopen(LOG, "w", stderr);"#, "freopen"),
        (r#"fopen("C:\\notes.txt", "a");"#, "fopen"),
        ("int n = 250'001; remove(LOG);", "remove"),
        ("void remove(int cell) {}\nstd::remove(LOG);", "remove"),
        ("void remove(int cell) {}\nconst char *LOG; remove(LOG);", "remove"),
        ("void remove(int cell) {}\nchar LOG[] = \"a\"; remove(LOG);", "remove"),
        ("#define show(x) { cerr << #x; remove(LOG); }", "remove"),
        (r#"ofstream out("out.txt"), log(LOG);"#, "ofstream"),
        ("ofstream log(LOG);", "ofstream"),
        ("ofstream log; log.open(LOG);", "ofstream"),
        ("open(LOG, O_WRONLY | O_TRUNC);", "open"),
        ("# define CLEAR system(command)", "system"),
        ("std::filesystem::remove_all(folder);", "filesystem"),
        ("DeleteFileA(LOG);", "DeleteFileA"),
    ];
    assert_sorts(Cpp, &harmless, &harmful);
}

#[test]
fn java_may_read_in_any_way() {
    let harmless = [
        r#"System.setIn(new FileInputStream("input.txt")); new Scanner(new File(path));"#,
        "new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))); new PrintWriter(System.out);",
        "BufferedWriter writer; new PrintWriter(writer); new FileOutputStream(FileDescriptor.out);",
        r#"var text = new StringWriter(); new PrintWriter(text); new PrintWriter(out); new PrintStream(new File("out.txt"));"#,
        "static void delete() {} File input; delete();",
        "import java.nio.file.Files; import java.io.File; Files.readAllLines(path); text.delete(0, 1);",
    ];
    let harmful = [
        ("new FileWriter(LOG)", "FileWriter"),
        ("String log; new PrintWriter(log)", "PrintWriter"),
        ("new PrintStream(new File(LOG))", "PrintStream"),
        ("new File(LOG).delete()", "delete"),
        ("logs.forEach(File::delete)", "delete"),
        ("Files.writeString(path, text)", "Files"),
        ("import static java.nio.file.Files.*;", "Files"),
        ("Runtime.getRuntime().exec(command)", "exec"),
    ];
    assert_sorts(Java, &harmless, &harmful);
}
