use std::fs;

use crate::Folder;

const ORDERS: &str = r#"{"op":"place","unit":"<a>","at":[0,0]}
{"op":"join","unit":"<a>","speed":2}
{"op":"go","unit":"<a>","to":[2,0]}
"#;

fn folder(orders: &str) -> Folder {
    let folder = Folder::with_map("...");
    folder.write("orders", orders);
    folder
}

#[test]
fn a_run_is_drawn_as_an_animation_that_a_later_one_may_replace() {
    let folder = folder(ORDERS);
    for _ in 0..2 {
        let run = folder.run("traffic map --orders orders --picture run.svg");
        assert!(run.status == 0 && run.out.ends_with("1 s: steps 2, arrivals 1, still walking 0\n"), "{}", run.err);
    }
    let picture = fs::read_to_string(folder.path("run.svg")).unwrap();
    assert!(picture.contains(r#"dur="3.000s""#) && picture.contains(r#"values="-96 0;-96 0;-48 0;0 0;0 0""#));
    assert!(!picture.contains("<a>"));
    folder.run("traffic map --orders orders --picture run.png").assert_refused("only an .svg");
}

#[test]
fn a_run_that_does_not_end_fails() {
    let folder = folder(&format!(r#"{ORDERS}{{"op":"place","unit":"cart","at":[1,0]}}"#));
    assert_eq!(folder.run("traffic map --orders orders --seconds 20").status, 1);
}

#[test]
fn a_bad_order_is_named_by_its_line() {
    let mistakes = [
        (r#"{"op":"go","unit":"<a>","to":[1,0],"steer":"up"}"#, "give one of"),
        (r#"{"op":"go","unit":"<a>","steer":"north"}"#, "expected a direction"),
        (r#"{"op":"go","unit":"<a>","path":[[1,0]],"nearest":true}"#, "no meaning without a goal"),
        (r#"{"op":"adjust","unit":"<a>","speed":2,"stamina":"much"}"#, "field \"stamina\""),
        (r#"{"op":"stop","unit":"b"}"#, "is no member"),
    ];
    for (line, cause) in mistakes {
        let run = folder(&format!("{ORDERS}{line}")).run("traffic map --orders orders");
        run.assert_refused("orders, line 4");
        run.assert_refused(cause);
    }
}
