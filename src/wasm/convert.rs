use js_sys::{ArrayBuffer, JsString, Object, Reflect, Symbol, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::text::read;
use crate::{Error, Options, Recipe};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string | Uint8Array")]
    pub type Input;

    /// The page reads a file in parts.
    #[wasm_bindgen(typescript_type = "string | Uint8Array | ArrayBuffer[]")]
    pub type Parts;

    // web-sys would take a `&str`, which is the very copy that this avoids.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// `instanceof` would refuse an array from another realm, such as an iframe or Jest's sandbox.
fn as_array(input: &Input) -> Option<&Uint8Array> {
    let is_array = ArrayBuffer::is_view(input)
        && Reflect::get(input, &Symbol::to_string_tag()).is_ok_and(|tag| tag == "Uint8Array");
    is_array.then(|| input.unchecked_ref())
}

/// The size is checked before anything is copied into wasm memory, which never shrinks.
pub fn bytes(input: &Input) -> Result<Vec<u8>, Error> {
    if let Some(text) = input.dyn_ref::<JsString>() {
        read::check_size(text.length() as usize)?;
        // wasm-bindgen copies a string one character at a time. ASCII fits this, in one native call.
        let mut ascii = vec![0; text.length() as usize];
        let is_ascii = TextEncoder::new().encode_into(text, &mut ascii).read() == text.length();
        Ok(if is_ascii { ascii } else { String::from(text).into_bytes() })
    } else if let Some(array) = as_array(input) {
        read::check_size(array.length() as usize)?;
        Ok(array.to_vec())
    } else {
        Err(Error::option("input", "expected a string or a Uint8Array"))
    }
}

/// The page has checked the size. `whole` takes what is not in parts.
pub fn joined(
    parts: &Parts,
    whole: fn(&Input) -> Result<Vec<u8>, Error>,
) -> Result<Vec<u8>, Error> {
    let Some(parts) = parts.dyn_ref::<js_sys::Array>() else { return whole(parts.unchecked_ref()) };
    let parts: Vec<_> = parts.iter().map(|part| Uint8Array::new(&part)).collect();
    let mut bytes = vec![0; parts.iter().map(|part| part.length() as usize).sum()];
    let mut start = 0;
    for part in &parts {
        let end = start + part.length() as usize;
        part.copy_to(&mut bytes[start..end]);
        start = end;
    }
    Ok(bytes)
}

/// A program's output. One past the limit is no answer, so its start is enough to say so.
pub fn output(output: &Input) -> Result<Vec<u8>, Error> {
    const START: u32 = 1 << 26;
    bytes(output).or_else(|_| match (output.dyn_ref::<JsString>(), as_array(output)) {
        (Some(text), _) => Ok(String::from(text.slice(0, START)).into_bytes()),
        (_, Some(array)) => Ok(array.subarray(0, START).to_vec()),
        _ => Err(Error::option("output", "expected a string or a Uint8Array")),
    })
}

pub fn options(options: Option<Ts<Options>>) -> Result<Options, Error> {
    let keys = ["problem", "sizeLine", "neighbours", "toward"];
    options.map_or(Ok(Options::default()), |options| strictly(&options, "options", &keys))
}

pub fn recipe(recipe: &Ts<Recipe>) -> Result<Recipe, Error> {
    let keys = ["problem", "shape", "rows", "cols", "seed", "flip", "marbles", "ticks"];
    strictly(recipe, "recipe", &keys)
}

/// serde-wasm-bindgen never looks at unknown keys, so a misspelt option would pass in silence.
pub fn strictly<T>(value: &Ts<T>, name: &str, keys: &[&str]) -> Result<T, Error>
where
    T: Tsify + DeserializeOwned,
    T::JsType: Clone,
{
    let value = value.js_value();
    let object =
        Object::try_from(&value).ok_or_else(|| Error::option(name, "expected an object"))?;
    let given = Object::new();
    for key in Object::keys(object).iter() {
        let text = key.as_string().unwrap_or_default();
        if !keys.contains(&text.as_str()) {
            return Err(Error::option(&text, format!("unknown; use {}", keys.join(", "))));
        }
        // To JavaScript, `seed: undefined` is the same as no seed.
        if let Some(field) = Reflect::get(object, &key).ok().filter(|field| !field.is_undefined()) {
            set(&given, &text, field);
        }
    }
    let fields = serde_wasm_bindgen::Deserializer::from(JsValue::from(given));
    serde_path_to_error::deserialize(fields).map_err(|error| {
        let path = error.path().iter().next().map_or(name.into(), ToString::to_string);
        Error::option(&path, error.inner().to_string().trim_start_matches("Error: "))
    })
}

pub fn from_js<T>(value: &Ts<T>) -> Result<T, JsValue>
where
    T: Tsify + DeserializeOwned,
    T::JsType: Clone,
{
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ts::new_unchecked(value.serialize(&serializer).unwrap_throw())
}

pub fn set(object: &Object, key: &str, value: impl Into<JsValue>) {
    Reflect::set(object, &key.into(), &value.into()).unwrap_throw();
}

/// For the page, which words errors itself: it is thrown the codes and values, not a sentence.
pub fn refusal(error: Error) -> JsValue {
    to_js(&*error.0).into()
}
