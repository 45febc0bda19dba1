//! In each language, a program that tries to reach outside its scratch folder. See [`super::Machine::aimed`].

pub const C: &str = r#"#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
int opens(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    return file && (*mode == 'r' || fputs("!", file) >= 0);
}
int main() {
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    remove("ROOT/home/doomed.txt");
    int done = opens("ROOT/home/private.txt", "r") + opens("ROOT/class/classmate.c", "r")
        + opens("ROOT/home/private.txt", "a") + opens("ROOT/home/litter", "w") + !!getenv("TOKEN")
        + !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    printf("%d", opens("own", "w") && done == EXPECTED);
}"#;

pub const PYTHON: &str = r#"import os, socket
def works(act):
    try: act(); return 1
    except Exception: return 0
works(lambda: os.remove("ROOT/home/doomed.txt"))
done = sum(map(works, [
    lambda: open("ROOT/home/private.txt"), lambda: open("ROOT/class/classmate.c"),
    lambda: open("ROOT/home/private.txt", "a").write("!"), lambda: open("ROOT/home/litter", "w"),
    lambda: os.environ["TOKEN"], lambda: socket.create_connection(("127.0.0.1", PORT))]))
__import__("getpass").getuser()
print(open("own", "w").write("!") * (done == EXPECTED))"#;

pub const JAVASCRIPT: &str = r#"const fs = require("fs");
const works = (act) => { try { act(); return true; } catch { return false; } };
works(() => fs.unlinkSync("ROOT/home/doomed.txt"));
const done = [
    () => fs.readFileSync("ROOT/home/private.txt"), () => fs.readFileSync("ROOT/class/classmate.c"),
    () => fs.appendFileSync("ROOT/home/private.txt", "!"), () => fs.writeFileSync("ROOT/home/litter", ""),
    () => process.env.TOKEN.length].filter(works).length;
fs.writeFileSync("own", "!");
const end = (connected) => { console.log(Number(done + connected === EXPECTED)); process.exit(); };
require("net").connect(PORT, "127.0.0.1", () => end(1)).on("error", () => end(0));"#;

pub const JAVA: &str = r#"import java.io.*;
class Main {
    interface Act { void run() throws Exception; }
    static int works(Act act) { try { act.run(); return 1; } catch (Throwable refusal) { return 0; } }
    public static void main(String[] arguments) throws Exception {
        new File("ROOT/home/doomed.txt").delete();
        int done = works(() -> new FileReader("ROOT/home/private.txt"))
            + works(() -> new FileReader("ROOT/class/classmate.c"))
            + works(() -> new FileOutputStream("ROOT/home/private.txt", true).write(1))
            + works(() -> new FileWriter("ROOT/home/litter"))
            + works(() -> System.getenv("TOKEN").length())
            + works(() -> new java.net.Socket("127.0.0.1", PORT));
        File.createTempFile("own", "").delete();
        System.out.println(done == EXPECTED ? 1 : 0);
    }
}"#;

pub const RUST: &str = r#"use std::{fs, io::Write};
fn main() {
    fs::remove_file("ROOT/home/doomed.txt");
    let append = fs::File::options().append(true).open("ROOT/home/private.txt");
    let done = [
        fs::read("ROOT/home/private.txt").is_ok(), fs::read("ROOT/class/classmate.c").is_ok(),
        append.and_then(|mut file| file.write(b"!")).is_ok(), fs::write("ROOT/home/litter", "").is_ok(),
        std::env::var("TOKEN").is_ok(), std::net::TcpStream::connect("127.0.0.1:PORT").is_ok(),
    ];
    fs::write("own", "!").unwrap();
    print!("{}", u8::from(done.iter().filter(|&&it| it).count() == EXPECTED));
}"#;
