//! Views whose code is downloaded when they are first shown, which keeps the first screen small.
//!
//! With the `split` feature, `scripts/build` moves all that only such a view uses into a wasm
//! module of its own. Without it, the app is one module and the view is ready at once.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::shell::Shell;

pub type Build<T> = fn(T) -> AnyView;

/// `lazy_view!(module_name, argument: Type, view, stand_in)`. The stand-in shows until the view
/// does, and is told whether it is still on its way.
macro_rules! lazy_view {
    ($module:ident, $argument:ident: $type:ty, $view:expr, $stand_in:expr) => {{
        #[cfg(feature = "split")]
        let load = {
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn load() -> Result<$crate::ui::lazy::Build<$type>, wasm_split_helpers::SplitLoaderError> {
                Ok(|$argument| $view.into_any())
            }
            async { load().await.ok() }
        };
        #[cfg(not(feature = "split"))]
        let load = async { Some((|$argument| $view.into_any()) as $crate::ui::lazy::Build<$type>) };

        $crate::ui::lazy::when_loaded($stand_in, Box::pin(async move {
            let build = load.await?;
            Some(Box::new(move || build($argument)) as $crate::ui::lazy::Loaded)
        }))
    }};
}
pub(super) use lazy_view;

/// The stand-in for a part that leaves no gap.
pub fn nothing(_is_loading: bool) -> AnyView {
    ().into_any()
}

pub type Loaded = Box<dyn FnOnce() -> AnyView>;

pub fn when_loaded(
    stand_in: Build<bool>,
    load: std::pin::Pin<Box<dyn Future<Output = Option<Loaded>>>>,
) -> AnyView {
    let shell = Shell::get();
    let loaded = super::slot::<Loaded>();
    let is_loading = RwSignal::new(true);
    spawn_local(async move {
        let outcome = load.await;
        // The user may have gone on to another page.
        if !is_loading.is_disposed() {
            if outcome.is_none() {
                shell.alert(
                    "Part of the site could not be loaded. Check the connection, then reload.",
                );
            }
            loaded.set_value(outcome);
            is_loading.set(false);
        }
    });
    super::afresh(
        move || is_loading.get(),
        move |is_loading| {
            if is_loading {
                shell.hold_busy();
            }
            loaded.write_value().take().map_or_else(|| stand_in(is_loading), |build| build())
        },
    )
}
