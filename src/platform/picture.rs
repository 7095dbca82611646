//! An SVG element of the page as a file that looks the same anywhere.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, Response,
    SvgElement, Url, XmlSerializer,
};

use super::{document, files};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Sharp in print, and well under the 4,096 pixels past which iOS draws nothing.
const PNG_SIDE: u32 = 1_680;
const SVG_SIDE: u32 = 630;
/// In pixels. Past either, some browser draws nothing.
const LARGEST_PNG: f64 = 16_000_000.0;
const WIDEST_PNG: f64 = 16_000.0;

/// What the style sheets decide, and a file must therefore spell out.
const PAINT: [&str; 11] = [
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
const TYPE: [&str; 3] = ["font-weight", "text-anchor", "dominant-baseline"];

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
    raster(&svg(original).await?, PNG_SIDE.into(), PNG_SIDE.into()).await
}

/// An SVG file of this size as a PNG, sharp enough to print.
pub async fn png_of_file(svg: &Blob, width: f64, height: f64) -> Option<Blob> {
    let scale = (LARGEST_PNG.sqrt() / (width * height).sqrt()).min(WIDEST_PNG / width).min(3.0);
    raster(svg, width * scale, height * scale).await
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a canvas has whole pixels"
)]
async fn raster(svg: &Blob, width: f64, height: f64) -> Option<Blob> {
    let address = Url::create_object_url_with_blob(svg).ok()?;
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&address);
    let decoded = JsFuture::from(image.decode()).await;
    _ = Url::revoke_object_url(&address);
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

/// A copy that has its looks in attributes, and none of the page's classes or hooks.
fn self_contained(original: &Element) -> Option<Element> {
    let window = web_sys::window()?;
    let document = window.document()?;
    let copy = copy_of(original, &mut [None, None])?;
    copy.set_attribute("font-family", "Inter, Helvetica, Arial, sans-serif").ok()?;

    // The page behind the coordinates, with as much of it again on the other two sides.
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

/// `square_paints` spares asking for the style of hundreds of squares of two kinds.
fn copy_of(original: &Element, square_paints: &mut [Option<Attributes>; 2]) -> Option<Element> {
    const SHAPE: [&str; 11] = [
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
    let shape = SHAPE.iter().filter_map(|&name| Some((name, original.get_attribute(name)?)));
    for (name, value) in shape.chain(paint) {
        copy.set_attribute(name, &value).ok()?;
    }
    // Where a piece is going, and not where its slide has got to.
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
        "text" => [&PAINT[..1], &TYPE].concat(),
        _ => PAINT.to_vec(),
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

/// The site's font as a CSS rule with the font inside it, since a picture may load nothing.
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
