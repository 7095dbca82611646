use engine::{Algorithm, Run, Size, Trace};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use model::drawing::scene::Scene;
use model::pages::watch::Moment;
use model::text::Naming;
use n_queens::ui::components::{BoardView, ItemShape, WindowedList};
use n_queens::ui::glue::memo;
use n_queens::ui::glue::shell::Shell;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, HtmlElement};

/// A view in an element of its own, for as long as this lives.
struct Mounted {
    root: HtmlElement,
    _view: Box<dyn std::any::Any>,
}

impl Mounted {
    async fn new(view: impl FnOnce(Shell) -> AnyView + 'static) -> Self {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let view = leptos::mount::mount_to(root.clone(), || view(Shell::provide()));
        settle().await;
        Self { root, _view: Box::new(view) }
    }

    fn all(&self, selector: &str) -> Vec<Element> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|index| nodes.get(index).unwrap().unchecked_into()).collect()
    }

    fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector).iter().filter_map(|element| element.get_attribute(name)).collect()
    }

    fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().filter_map(|element| element.text_content()).collect()
    }
}

/// Waits for two frames, by when effects have run and sizes have been observed.
async fn settle() {
    for _ in 0..2 {
        let frame =
            js_sys::Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
        wasm_bindgen_futures::JsFuture::from(frame).await.unwrap();
    }
    TimeoutFuture::new(0).await;
}

fn scene_at(n: usize, position: u64) -> Scene {
    let mut trace = Trace::new(Run::new(Algorithm::Backtracking, Size::new(n).unwrap()));
    trace.extend(position + 1);
    Moment::at(&trace, position, Naming::default()).scene()
}

async fn board(scene: RwSignal<Scene>, heatmap: bool) -> Mounted {
    Mounted::new(move |shell| {
        shell.setting(|settings| &mut settings.heatmap).set(heatmap);
        view! { <BoardView scene=memo(move |_| scene.get()) glide_ms=0.0 /> }.into_any()
    })
    .await
}

#[wasm_bindgen_test]
async fn the_board_names_its_squares_and_only_the_queens_that_stand_on_it() {
    let board = board(RwSignal::new(scene_at(8, 2_976)), false).await;
    assert_eq!(board.attributes("[data-board]", "data-queens"), ["A8 B5 E6 F4 G7"]);
    let squares = board.attributes("[data-square]", "data-square");
    assert_eq!((squares.len(), squares[0].as_str(), squares[63].as_str()), (64, "a8", "h1"));
    assert_eq!(board.attributes("[data-square=a1]", "class"), ["dark"]);
    assert_eq!(
        (board.all("[data-look=placed]").len(), board.all("[data-look=ghost]").len()),
        (5, 1)
    );
    assert_eq!(board.attributes(".ray", "data-to"), ["E6"]);
}

#[wasm_bindgen_test]
async fn a_queen_slides_along_its_row_as_one_element() {
    let scene = RwSignal::new(scene_at(8, 3));
    let board = board(scene, false).await;
    let queen = board.all("[data-look=ghost]").remove(0);
    scene.set(scene_at(8, 8));
    settle().await;
    assert!(queen.is_connected());
    assert_eq!(queen.get_attribute("data-look").unwrap(), "placed");
    assert!(queen.get_attribute("style").unwrap().contains("translate(200px, 100px)"));
}

#[wasm_bindgen_test]
async fn the_heatmap_counts_attackers_and_survives_a_smaller_board() {
    let scene = RwSignal::new(scene_at(8, 2_976));
    let board = board(scene, true).await;
    // In the bottom row nothing attacks D1, and both B5 and F4 attack F1.
    assert_eq!(board.texts(".counts text")[7], "2111211");
    assert_eq!(board.attributes(".counts text", "x")[7], "50 150 250 450 550 650 750 ");

    scene.set(scene_at(2, 2));
    settle().await;
    assert_eq!(board.texts(".counts text"), ["1", "11"]);
    assert!(board.all(".ray").is_empty());
}

#[wasm_bindgen_test]
async fn a_list_of_a_million_draws_a_screenful_and_follows_its_current_item() {
    let current = RwSignal::new(Some(0));
    let list = Mounted::new(move |_| {
        let shape = ItemShape { min_width: f64::INFINITY, height: 2.0 };
        let item = |index: Memo<usize>| view! { <li>{move || index.get()}</li> };
        let list = view! {
            <WindowedList
                count=memo(|_| 1_000_000)
                shape
                current
                items=Iterator::collect
                children=item
            />
        };
        view! {
            <style>
                ".windowed { height: 320px; overflow: auto } .windowed > div { overflow: clip }"
            </style>
            {list}
        }
        .into_any()
    })
    .await;
    for index in [0, 999_999, 123_456] {
        current.set(Some(index));
        settle().await;
        let drawn = list.texts("li");
        assert!(drawn.contains(&index.to_string()) && (10..20).contains(&drawn.len()), "{drawn:?}");
    }
}
