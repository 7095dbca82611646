//! Converts an SVG element of the page into a self-contained SVG or PNG file.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, Response,
    SvgElement, Url, XmlSerializer,
};

use super::{document, files};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Large enough to print sharply, and well under the 4,096 pixels beyond which iOS draws nothing.
const PNG_SIDE: u32 = 1_680;
const SVG_SIDE: u32 = 630;
/// Limits on a PNG's area and width, in pixels. Beyond either, some browser draws nothing.
const MAX_PNG_PIXELS: f64 = 16_000_000.0;
const MAX_PNG_WIDTH: f64 = 16_000.0;

/// Properties that the page gets from its style sheets, and that a file must have as attributes.
const PAINT_PROPERTIES: [&str; 11] = [
    "fill",
    "fill-opacity",
    "fill-rule",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "paint-order",
    "vector-effect",
    "shape-rendering",
];
const TEXT_PROPERTIES: [&str; 3] = ["font-weight", "text-anchor", "dominant-baseline"];

pub async fn svg(original: &Element) -> Option<Blob> {
    let copy = self_contained(original)?;
    if let Some(font_face) = font_face().await {
        let style = copy.owner_document()?.create_element_ns(Some(SVG_NAMESPACE), "style").ok()?;
        style.set_text_content(Some(&font_face));
        copy.append_child(&style).ok()?;
    }
    files::text_blob(&XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()?, "image/svg+xml")
}

pub async fn png(original: &Element) -> Option<Blob> {
    rasterise(&svg(original).await?, PNG_SIDE.into(), PNG_SIDE.into()).await
}

/// Converts an SVG file of the given size to a PNG that is sharp enough to print.
pub async fn png_of_file(svg: &Blob, width: f64, height: f64) -> Option<Blob> {
    let scale =
        (MAX_PNG_PIXELS.sqrt() / (width * height).sqrt()).min(MAX_PNG_WIDTH / width).min(3.0);
    rasterise(svg, width * scale, height * scale).await
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a canvas has whole pixels"
)]
async fn rasterise(svg: &Blob, width: f64, height: f64) -> Option<Blob> {
    let url = Url::create_object_url_with_blob(svg).ok()?;
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&url);
    let decoded = JsFuture::from(image.decode()).await;
    _ = Url::revoke_object_url(&url);
    decoded.ok()?;

    let canvas: HtmlCanvasElement = document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
        .ok()?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            _ = reject.call0(&JsValue::NULL);
        }
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}

/// Copies an element, with its styles as attributes and without the page's classes or data
/// attributes.
fn self_contained(original: &Element) -> Option<Element> {
    let window = web_sys::window()?;
    let document = window.document()?;
    let copy = copy_of(original, &mut [None, None])?;
    copy.set_attribute("font-family", "Inter, Helvetica, Arial, sans-serif").ok()?;

    // Add a backdrop in the page's colour. The coordinates take a margin on two sides, so give the
    // other two sides the same margin.
    let view_box = original.get_attribute("viewBox")?;
    let numbers: Vec<i32> = view_box.split(' ').filter_map(|number| number.parse().ok()).collect();
    let &[left, _, side, _] = numbers.as_slice() else { return None };
    let side = side - left;
    copy.set_attribute("viewBox", &format!("{left} {left} {side} {side}")).ok()?;
    let backdrop = document.create_element_ns(Some(SVG_NAMESPACE), "path").ok()?;
    let page = window.get_computed_style(document.body()?.as_ref()).ok()??;
    backdrop.set_attribute("d", &format!("M{left} {left}h{side}v{side}h-{side}z")).ok()?;
    backdrop.set_attribute("fill", &page.get_property_value("background-color").ok()?).ok()?;
    copy.prepend_with_node_1(&backdrop).ok()?;
    for dimension in ["width", "height"] {
        copy.set_attribute(dimension, &SVG_SIDE.to_string()).ok()?;
    }
    Some(copy)
}

type Attributes = Vec<(&'static str, String)>;

/// Copies an element and its descendants. `square_paints` caches the styles of a light and a dark
/// square, to avoid computing them for hundreds of squares.
fn copy_of(original: &Element, square_paints: &mut [Option<Attributes>; 2]) -> Option<Element> {
    const SHAPE_ATTRIBUTES: [&str; 11] = [
        "d",
        "x",
        "y",
        "width",
        "height",
        "rx",
        "transform",
        "font-size",
        "pathLength",
        "viewBox",
        "aria-label",
    ];
    let copy = original
        .owner_document()?
        .create_element_ns(Some(SVG_NAMESPACE), &original.tag_name())
        .ok()?;
    let paint =
        match original.get_attribute("class").filter(|_| original.has_attribute("data-square")) {
            Some(class) => square_paints[usize::from(class == "dark")]
                .get_or_insert_with(|| paint_of(original))
                .clone(),
            None => paint_of(original),
        };
    let shape =
        SHAPE_ATTRIBUTES.iter().filter_map(|&name| Some((name, original.get_attribute(name)?)));
    for (name, value) in shape.chain(paint) {
        copy.set_attribute(name, &value).ok()?;
    }
    // Use the position that a piece is moving to, not its current position in the animation.
    let destination =
        original.unchecked_ref::<SvgElement>().style().get_property_value("transform").ok()?;
    if !destination.is_empty() {
        copy.set_attribute("transform", &destination.replace("px", "")).ok()?;
    }
    if original.tag_name() == "text" {
        copy.set_text_content(original.text_content().as_deref());
    }
    for child in
        std::iter::successors(original.first_element_child(), Element::next_element_sibling)
    {
        copy.append_child(copy_of(&child, square_paints)?.as_ref()).ok()?;
    }
    Some(copy)
}

fn paint_of(element: &Element) -> Attributes {
    let properties = match element.tag_name().as_str() {
        "svg" | "g" => return vec![],
        "text" => [&PAINT_PROPERTIES[..1], &TEXT_PROPERTIES].concat(),
        _ => PAINT_PROPERTIES.to_vec(),
    };
    let Some(Ok(Some(style))) = web_sys::window().map(|window| window.get_computed_style(element))
    else {
        return vec![];
    };
    let value = |name| Some((name, style.get_property_value(name).ok()?));
    let is_needed = |(name, value): &(&str, String)| {
        *name == "fill"
            || !matches!(
                value.as_str(),
                "none" | "normal" | "auto" | "nonzero" | "butt" | "miter" | "1" | ""
            )
    };
    properties.into_iter().filter_map(value).filter(is_needed).collect()
}

/// A CSS rule with the site's font embedded in it, since an SVG image may not load other files.
async fn font_face() -> Option<String> {
    let window = web_sys::window()?;
    let response: Response =
        JsFuture::from(window.fetch_with_str("fonts/inter.woff2")).await.ok()?.unchecked_into();
    let file: Blob = JsFuture::from(response.blob().ok().filter(|_| response.ok())?)
        .await
        .ok()?
        .unchecked_into();
    let base64 = window
        .btoa(&files::read(&file).await?.into_iter().map(char::from).collect::<String>())
        .ok()?;
    Some(format!(
        "@font-face{{font-family:Inter;font-weight:400 700;src:url(data:font/woff2;base64,{base64})}}"
    ))
}
