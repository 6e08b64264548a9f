//! PLACEHOLDER: icons by name, as vector paths in a 24 × 24 box.

/// One icon. Both parts are SVG path data, and either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Icon {
    /// Shapes to fill, by the non-zero rule.
    pub fill: String,
    /// Lines to stroke, 2 wide with round caps and joins.
    pub stroke: String,
}

/// The icon with this name.
pub fn icon(_name: &str) -> Option<Icon> {
    Some(Icon {
        fill: icondata_mdi::MdiCircle.data.split('"').nth(1)?.into(),
        stroke: String::new(),
    })
}

impl Icon {
    /// A whole SVG file, drawn in `currentColor`.
    pub fn svg(&self) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{}"/></svg>"#,
            self.fill
        )
    }
}
