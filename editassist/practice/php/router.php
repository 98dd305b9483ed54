<?php
// Serves /LANG/api.php, /LANG/index.php and so on under PHP's built-in server.

$path = parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH );
if ( preg_match( '#^/(resources|skins|extensions)/[\w./-]+\.(png|svg|gif|css|js)$#', $path ) ) {
	return false;
}
if ( !preg_match( '#^/([a-z-]{2,20})/(api|index|load|rest)\.php(/.*)?$#', $path, $route ) ) {
	http_response_code( 404 );
	exit( 'Each wiki is at /LANG/index.php, such as /en/index.php.' );
}
define( 'FARM_LANG', $route[1] );
$_SERVER['SCRIPT_NAME'] = "/$route[1]/$route[2].php";
chdir( $_SERVER['DOCUMENT_ROOT'] );
require "./$route[2].php";
