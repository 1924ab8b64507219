//! What a script makes at top level.

use super::host::{TestHost, surveyed};
use crate::ide::{LandmarkKind, outline};

#[test]
fn each_landmark_covers_its_block_even_beside_a_mistake() {
    let procedure = "to hop(n)\n  let inner = n +\nend";
    let case = "case \" \"\n  expect far > 1";
    let script = format!("let far = 2\nsya 1\n{procedure}\n{case}\n");
    let (survey, _) = surveyed(&script, &mut TestHost::default());
    let landmarks = outline(&survey);
    let found = landmarks.iter().map(|it| (it.kind, &*it.title, &script[it.extent.clone()]));
    assert_eq!(
        Vec::from_iter(found),
        [
            (LandmarkKind::Variable, "far", "let far = 2"),
            (LandmarkKind::Procedure, "hop", procedure),
            (LandmarkKind::Case, "\" \"", case),
        ]
    );
}
